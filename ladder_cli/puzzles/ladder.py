"""Word ladders: turn one word into another, through listed words only."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Obstacle, Puzzle, Strategy
from ladder_cli.wording import series
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import describe_move


class Ladder(Puzzle[str]):
    name = solution_noun = "ladder"
    favourite = "bidirectional"
    unsuited = ("idastar",)
    ranks_paths = True
    goal: str

    shortcut: Strategy | None = None
    """Replaces the search of `auto`, where a batch has done the work for many ladders at once."""

    def __init__(self, start: str, target: str, lexicon: Lexicon) -> None:
        self.start, self.goal = lexicon.parse(start), lexicon.parse(target)
        self.lexicon, self.cost = lexicon, lexicon.cost
        self._finder = lexicon.finder(len(self.start))

    def begin(self, run: Run) -> None:
        self._finder.charge_to(run)

    def neighbours(self, state: str) -> Sequence[str]:
        return self._finder.neighbours(state)

    def predecessors(self, state: str) -> Sequence[str]:
        listed = self._finder.neighbours(state)
        return [*listed, self.start] if state in self._beside_unlisted_start else listed

    @cached_property
    def _beside_unlisted_start(self) -> frozenset[str]:
        return frozenset(() if self.start in self._finder.words else self.neighbours(self.start))

    def estimate(self, state: str) -> int:
        return self.lexicon.rules.fewest_moves(state, self.goal)

    def obstacle(self) -> Obstacle | None:
        start, target, lexicon = self.start, self.goal, self.lexicon
        for end in (start, target):
            if end in lexicon.avoided:
                reason = f"No ladder leads from {start} to {target} while {end} is avoided."
                return Obstacle(reason, "forbidden")
        if len(start) != len(target) and not lexicon.rules.add_drop:
            reason = (
                f"The words {start} and {target} differ in length. "
                "Use --allow add-drop to let a move add or drop a letter."
            )
            return Obstacle(reason, "different_lengths")
        if target not in self._finder.words:
            near = lexicon.near_spellings(target)
            guess = f" Did you mean {series(near)}?" if near else ""
            reason = f"The target {target} is not in the list ({lexicon.listed.source}).{guess}"
            return Obstacle(reason, "target_unlisted")
        return None

    def own_strategies(self) -> Mapping[str, Strategy]:
        return {"auto": self.shortcut} if self.shortcut else {}

    def label(self, state: str) -> str:
        return state

    def describe(self, before: str, after: str) -> str:
        return describe_move(before, after)

    def explain(self, before: str, after: str) -> str:
        return describe_move(before, after, in_words=True)

    def facts(self) -> dict[str, Any]:
        listed = self.lexicon.summary(len(self.start), len(self.goal))
        return {"neighbour_method": self._finder.method, "list": listed}
