"""A batch of ladders on one list: what went stale in its rows, and which words are to blame."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ladder_cli.ladders.faults import first_fault
from ladder_cli.ladders.game import Ladder, require_measurable, spelled
from ladder_cli.ladders.shared_search import SharedSearch
from ladder_cli.messages import InputError, Notes, plural
from ladder_cli.puzzles.batch import Batch, Blame, Solved
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.strategies import Strategy
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.numbers import whole_number

Own = Callable[[list[str]], Lexicon]  # makes the lexicon for a row that brings its own words

_MOST_WARNINGS = 20


def solve_rows(
    chunks: Iterable[Sequence[Row]],
    lexicon: Lexicon,
    *,
    own_lexicon: Own,
    strict: bool,
    baseline: Lexicon | None,
    minimise: str,
    strategy: str,
    limits: Limits,
    notes: Notes,
) -> Iterator[Solved]:
    """Yield each row's result, and warn of the first stored ladders that are no longer legal."""
    batch = LadderBatch(lexicon, own_lexicon, minimise, strict)
    batch.baseline = baseline
    warnings_given = 0
    for solved in batch.solve(chunks, strategy, limits, notes.progress):
        if solved.why_stale and not strict and warnings_given < _MOST_WARNINGS:
            warnings_given += 1
            notes.warn(f"{solved.row.place}: {solved.why_stale[0]} `strict` fails such rows.")
        yield solved if lexicon.spelling.is_usual else spelled(solved)


class LadderBatch(Batch[Ladder]):
    baseline: Lexicon | None = None  # an older list, whose changes are blamed for any failure

    def __init__(self, lexicon: Lexicon, own: Own, minimise: str, strict: bool) -> None:
        """If `strict`, a row's stored path and count must hold too."""
        self._lexicon, self._own, self._minimise = lexicon, own, minimise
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
                ladders = plural(count, "shortest ladder")
                stale["shortest_count"] = f"It has {ladders}, not {stored[:80]}."
            solved.stale = list(stale)
            if stale and solved.ok:
                solved.fail(f"stale {' and '.join(stale)}")
        solved.why_stale = list(stale.values())
        if self.baseline and not solved.ok:
            solved.blame = _blame(game, self.baseline, solved, limits)


def _blame(game: Ladder, baseline: Lexicon, solved: Solved, limits: Limits) -> Blame:
    """Return the words of a puzzle's old ladders that went, and of its new ones that came."""
    old, new = baseline.listed, game.lexicon.listed
    then = solve_game(Ladder(game.start, game.goal, baseline), limits=limits)
    now = solve_game(Ladder(game.start, game.goal, game.lexicon), limits=limits)
    is_count = "shortest_count" in (solved.stale or ())  # which any of its ladders can change
    used = (r.best_paths.successors() if r.best_paths and is_count else r.path for r in (then, now))
    before, after = (set(words or ()) for words in used)
    if solved.stale:
        before.update(map(baseline.parse, filter(baseline.is_word, solved.row.path or ())))
    removed = sorted(game.label(word) for word in before if word in old and word not in new)
    added = sorted(game.label(word) for word in after if word in new and word not in old)
    stops = ((name, r) for name, r in (("old", then), ("new", now)) if r.status == "gave_up")
    return Blame(removed, added, next((f"On the {x} list: {r.reason}" for x, r in stops), None))
