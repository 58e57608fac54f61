"""Solve a batch of ladders on one list, and check what each row stores."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ladder_cli.ladders.blame import blame
from ladder_cli.ladders.faults import first_fault
from ladder_cli.ladders.game import Ladder, spelled
from ladder_cli.ladders.measures import require_measurable
from ladder_cli.ladders.shared_search import SharedSearch
from ladder_cli.messages import InputError, Notes, plural, some_of
from ladder_cli.puzzles.batch import Batch
from ladder_cli.results.rows import Row
from ladder_cli.results.solution import Result
from ladder_cli.results.solved import Solved
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.search.strategies import Strategy
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.numbers import whole_number

OwnLexicon = Callable[[list[str]], Lexicon]
"""Makes the lexicon for a row that brings its own words."""

_MOST_WARNINGS = 20


class LadderBatch(Batch[Ladder]):
    """Ladders on one list, but for the rows that bring their own."""

    puzzle = Ladder.name

    def __init__(self, lexicon: Lexicon, own_lexicon: OwnLexicon, minimise: str = "moves") -> None:
        require_measurable(minimise, lexicon)
        self._lexicon = lexicon
        self._own_lexicon = own_lexicon
        self._minimise = minimise
        self._shared = SharedSearch(lexicon)

    def pose(self, row: Row) -> Ladder:
        return Ladder.typed(row.start, row.target, self.lexicon_of(row), self._minimise)

    def lexicon_of(self, row: Row) -> Lexicon:
        """Return the words that a row's puzzle is played on."""
        if row.words is None:
            return self._lexicon
        return self._own_lexicon(row.words).using(self._lexicon.method)

    def shortcuts(self, games: list[Ladder], budget: Budget) -> Mapping[Ladder, Strategy]:
        if self._lexicon.method != "auto":
            return {}
        budget.announce("searching for many puzzles at once")
        return self._shared.shortcuts(games, budget)


def solve_rows(
    chunks: Iterable[Sequence[Row]],
    lexicon: Lexicon,
    *,
    own_lexicon: OwnLexicon,
    strict: bool,
    baseline: Lexicon | None,
    minimise: str,
    strategy: str,
    limits: Limits,
    notes: Notes,
) -> Iterator[Solved]:
    """Yield each row's result.

    If `strict`, a row's stored paths and count must hold too, and unlisted starts get a warning.
    Otherwise the first few stored paths that are not legal get one.

    A failure is blamed on the changes since any `baseline`.
    """
    batch = LadderBatch(lexicon, own_lexicon, minimise)
    if strict and minimise != "moves":
        raise InputError("`strict` holds paths to the fewest moves. Drop `minimise`.")
    progress = notes.progress
    warnings_given = 0
    unlisted_starts: dict[str, None] = {}  # a set that keeps the order of the rows
    for posed in batch.pose_all(chunks, strategy=strategy, limits=limits, progress=progress):
        result = batch.search(posed, limits=limits, progress=progress, all_paths=strict)
        solved = _checked(posed.row, posed.game, spelled(result, lexicon), strict)
        if baseline and posed.game and not solved.ok:
            solved.blame = blame(posed.game, solved, baseline=baseline, limits=limits)
        if solved.why_stale and not strict and warnings_given < _MOST_WARNINGS:
            warnings_given += 1
            notes.warn(_on_stale_path(solved))
        if strict and posed.game and _starts_off_the_list(posed.game, posed.row):
            unlisted_starts[lexicon.spell(posed.game.start)] = None
        yield solved
    if unlisted_starts:
        notes.warn(
            f"these starts are not in the list ({lexicon.listed.source}), so a game that plays "
            f"on it may refuse them: {some_of(unlisted_starts)}."
        )


def _on_stale_path(solved: Solved) -> str:
    puzzle = f"{solved.start} to {solved.target}"
    return f"{solved.row.place}: {puzzle}: {solved.why_stale[0]} `strict` fails such rows."


def _starts_off_the_list(ladder: Ladder, row: Row) -> bool:
    """A row's own list leaves its start out by custom, so that is no cause for a warning."""
    return row.words is None and ladder.start not in ladder.lexicon.listed


def _checked(row: Row, ladder: Ladder | None, result: Result[str], strict: bool) -> Solved:
    """Return a row's result, with whatever it stores that no longer holds."""
    if not (strict or row.path):
        return Solved(row, result)
    why_stale = {}
    if ladder and row.path and (why := _why_paths_are_stale(row.paths, ladder, result, strict)):
        why_stale["path"] = why
    if strict and row.shortest_count and (why := _why_count_is_stale(row.shortest_count, result)):
        why_stale["shortest_count"] = why
    stale = list(why_stale) if strict else None
    return Solved(row, result, stale=stale, why_stale=list(why_stale.values()))


def _why_paths_are_stale(
    paths: list[list[str]], ladder: Ladder, result: Result[str], strict: bool
) -> str | None:
    """Return a sentence on the first of a row's stored ladders that no longer holds."""
    for number, path in enumerate(paths, start=1):
        if why := _why_path_is_stale(path, ladder, result, strict):
            which = f" {number} of {len(paths)}" if len(paths) > 1 else ""
            return f"Its stored path{which} {why}."
    return None


def _why_path_is_stale(
    path: list[str], ladder: Ladder, result: Result[str], strict: bool
) -> str | None:
    if path == result.path:
        return None
    if fault := first_fault(path, ladder):
        return f"is not legal: {fault}"
    moves = len(path) - 1
    if strict and result.moves is not None and moves != result.moves:
        return f"takes {plural(moves, 'move')}, not {result.moves}"
    return None


def _why_count_is_stale(stored: str, result: Result[str]) -> str | None:
    count = result.shortest_count
    if count is None or count == whole_number(stored):
        return None
    return f"It has {plural(count, 'shortest ladder')}, not {some_of([stored])}."
