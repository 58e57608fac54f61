"""A batch of ladders on one list, with blame for the rows that an edit to the list broke."""

from collections.abc import Callable, Mapping
from typing import Any

from ladder_cli.puzzles.batch import Batch, Blame, Row
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.shared_search import SharedSearch
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy


class LadderBatch(Batch[Ladder]):
    name = "ladder"

    def __init__(
        self,
        lexicon: Lexicon,
        own: Callable[[list[str]], Lexicon],
        baseline: Lexicon | None,
        minimise: str,
    ) -> None:
        """`own` makes the lexicon for a row that brings its own words."""
        self._lexicon, self._own, self._baseline, self._minimise = lexicon, own, baseline, minimise
        self.more_columns = (
            *("removed", "added") * bool(baseline),
            *["cost"] * (minimise != "moves"),
        )
        self._shared = SharedSearch(lexicon)
        self._lengths: set[int] = set()
        self.words_passed: set[str] = set()
        self.unlisted_starts: dict[str, None] = {}

    def fits(self, text: str) -> bool:
        return self._lexicon.is_word(text)

    def is_move(self, before: str, after: str) -> bool:
        return self._lexicon.is_move(before, after)

    def pose(self, row: Row) -> Ladder:
        lexicon = self._lexicon if row.words is None else self._own(row.words)
        return Ladder.typed(row.start, row.target, lexicon, self._minimise)

    def shortcuts(self, games: list[Ladder], budget: Budget) -> Mapping[Ladder, Strategy]:
        if self._lexicon.method != "auto" or self._minimise != "moves":
            return {}
        budget.announce("searching for many puzzles at once")
        return self._shared.shortcuts([g for g in games if g.lexicon is self._lexicon], budget)

    def review(self, game: Ladder, result: Result[str], ok: bool, limits: Limits) -> Blame | None:
        if game.lexicon is self._lexicon:
            self._lengths.add(len(game.start))
            self.words_passed.update((result.path or [])[1:-1])
            if game.start not in self._lexicon.listed:
                self.unlisted_starts[game.start] = None
        if ok or self._baseline is None:
            return None
        old, new = self._baseline.listed, game.lexicon.listed

        before, after = (
            solve_game(Ladder(game.start, game.goal, lexicon), limits=limits)
            for lexicon in (self._baseline, game.lexicon)
        )
        lists = {"old": before, "new": after}
        unfinished = [name for name, found in lists.items() if found.status == "gave_up"]
        return Blame(
            removed=sorted(game.label(w) for w in before.path or () if w in old and w not in new),
            added=sorted(game.label(w) for w in after.path or () if w in new and w not in old),
            gave_up=next(
                (f"On the {name} list: {lists[name].reason}" for name in unfinished), None
            ),
        )

    def facts(self) -> dict[str, Any]:
        return {"list": self._lexicon.summary(*self._lengths)} if self._lengths else {}
