"""A batch of ladders on one list: what went stale in its rows, and which words are to blame."""

from collections.abc import Callable, Mapping

from ladder_cli.errors import InputError
from ladder_cli.numbers import whole_number
from ladder_cli.puzzles.batch import Batch, Blame, Row, Solved
from ladder_cli.puzzles.ladder.faults import first_fault
from ladder_cli.puzzles.ladder.game import Ladder, require_measurable
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.shared_search import SharedSearch
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.strategies import Strategy
from ladder_cli.wording import plural

Own = Callable[[list[str]], Lexicon]
"""Makes the lexicon for a row that brings its own words."""


class LadderBatch(Batch[Ladder]):
    def __init__(
        self,
        lexicon: Lexicon,
        own: Own,
        baseline: Lexicon | None = None,
        minimise: str = "moves",
        strict: bool = False,
    ) -> None:
        """If `strict`, a row's stored path and count must hold too."""
        self._lexicon, self._own, self._baseline, self._minimise = lexicon, own, baseline, minimise
        self._strict = self.wants_all = strict
        require_measurable(minimise, lexicon)
        if strict and minimise != "moves":
            raise InputError("`strict` holds paths to the fewest moves. Drop `minimise`.")
        self._shared = SharedSearch(lexicon)

    def pose(self, row: Row) -> Ladder:
        return Ladder.typed(row.start, row.target, self._lexicon_of(row), self._minimise)

    def _lexicon_of(self, row: Row) -> Lexicon:
        lexicon = self._lexicon
        return lexicon if row.words is None else self._own(row.words).using(lexicon.method)

    def shortcuts(self, games: list[Ladder], budget: Budget) -> Mapping[Ladder, Strategy]:
        if self._lexicon.method != "auto":
            return {}
        budget.announce("searching for many puzzles at once")
        return self._shared.shortcuts([g for g in games if g.lexicon is self._lexicon], budget)

    def review(self, game: Ladder, solved: Solved, limits: Limits) -> None:
        path, stale = solved.row.path, {}
        if path and path != solved.path and (fault := first_fault(path, game)):
            stale["path"] = f"Its stored path is not legal: {fault}."
        elif path and self._strict and solved.moves not in (None, moves := len(path) - 1):
            stale["path"] = f"Its stored path takes {plural(moves, 'move')}, not {solved.moves}."
        if self._strict:
            stored = solved.row.shortest_count
            count = solved.shortest_count if stored else None
            if stored and count is not None and count != whole_number(stored):
                stale["shortest_count"] = (
                    f"It has {plural(count, 'shortest ladder')}, not {stored[:80]}."
                )
            solved.stale, solved.ok = list(stale), solved.ok and not stale
        solved.why_stale = list(stale.values())
        if self._baseline and not solved.ok:
            solved.blame = _blame(game, self._baseline, solved, limits)


def _blame(game: Ladder, baseline: Lexicon, solved: Solved, limits: Limits) -> Blame:
    """Return the words of a puzzle's old ladders that went, and of its new ones that came."""
    results = {
        name: solve_game(Ladder(game.start, game.goal, lexicon), limits=limits)
        for name, lexicon in (("old", baseline), ("new", game.lexicon))
    }
    is_count = "shortest_count" in (solved.stale or ())  # which any of its ladders can change
    before, after = (
        set(r.best_paths.successors() if r.best_paths and is_count else r.path or ())
        for r in results.values()
    )
    if solved.stale:
        before.update(map(baseline.parse, filter(baseline.is_word, solved.row.path or ())))
    old, new = baseline.listed, game.lexicon.listed
    unfinished = (
        f"On the {x} list: {r.reason}" for x, r in results.items() if r.status == "gave_up"
    )
    return Blame(
        removed=sorted(game.label(word) for word in before if word in old and word not in new),
        added=sorted(game.label(word) for word in after if word in new and word not in old),
        gave_up=next(unfinished, None),
    )
