"""A batch of ladders on one list, with blame for the rows that an edit to the list broke."""

from collections.abc import Callable, Mapping

from ladder_cli.puzzles.batch import Batch, Blame, Row, Solved
from ladder_cli.puzzles.ladder.game import Ladder, require_measurable
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.shared_search import SharedSearch
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.strategies import Strategy

Own = Callable[[list[str]], Lexicon]
"""Makes the lexicon for a row that brings its own words."""


class LadderBatch(Batch[Ladder]):
    def __init__(self, lexicon: Lexicon, own: Own, baseline: Lexicon | None, minimise: str) -> None:
        self._lexicon, self._own, self._baseline, self._minimise = lexicon, own, baseline, minimise
        require_measurable(minimise, lexicon)
        self._shared = SharedSearch(lexicon)

    def pose(self, row: Row) -> Ladder:
        return Ladder.typed(row.start, row.target, self._lexicon_of(row), self._minimise)

    def _lexicon_of(self, row: Row) -> Lexicon:
        lexicon = self._lexicon
        return lexicon if row.words is None else self._own(row.words).using(lexicon.method)

    def shortcuts(self, games: list[Ladder], budget: Budget) -> Mapping[Ladder, Strategy]:
        if self._lexicon.method != "auto" or self._minimise != "moves":
            return {}
        budget.announce("searching for many puzzles at once")
        return self._shared.shortcuts([g for g in games if g.lexicon is self._lexicon], budget)

    def review(self, game: Ladder, solved: Solved, limits: Limits) -> None:
        if solved.ok or self._baseline is None:
            return
        old, new = self._baseline.listed, game.lexicon.listed
        before, after = (
            solve_game(Ladder(game.start, game.goal, lexicon), limits=limits)
            for lexicon in (self._baseline, game.lexicon)
        )
        lists = {"old": before, "new": after}
        unfinished = [name for name, found in lists.items() if found.status == "gave_up"]
        solved.blame = Blame(
            removed=sorted(game.label(w) for w in before.path or () if w in old and w not in new),
            added=sorted(game.label(w) for w in after.path or () if w in new and w not in old),
            gave_up=next(
                (f"On the {name} list: {lists[name].reason}" for name in unfinished), None
            ),
        )
