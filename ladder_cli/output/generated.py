"""The report of generated puzzles. Its CSV and JSON are what users store."""

from collections.abc import Callable, Iterator, Sequence

from ladder_cli.output.cells import GOOD, Cell, marked_path, styled, work_facts
from ladder_cli.output.own_cells import own_cell
from ladder_cli.output.report import Page, Record, Report
from ladder_cli.results.generated import COLUMNS, GeneratedPuzzle, PuzzleRun

_WIDTH_FOR_ENDS = 70  # on a narrower page, drop Start and Target: Answer shows them anyway


class GeneratedReport(Report):
    """Prints each puzzle as the run makes it. `letters_of` splits a word into its letters."""

    def __init__(self, run: PuzzleRun, letters_of: Callable[[str], Sequence[str]]) -> None:
        self._run = run
        self._letters_of = letters_of
        ours = [column for column in COLUMNS if column != "date" or run.is_dated]
        self.columns = [*ours, *run.own_columns]
        self.new_words: set[str] = set()  # the words of the newly made answers so far
        self.replaced = 0

    def records(self) -> Iterator[Record]:
        for puzzle in self._puzzles():
            yield puzzle.to_dict()

    def rows(self) -> Iterator[Record]:
        for puzzle in self._puzzles():
            ours = {column: getattr(puzzle, column) for column in COLUMNS}
            yield ours | {name: own_cell(value) for name, value in puzzle.own_fields.items()}

    def plain(self) -> Iterator[str]:
        for puzzle in self._puzzles():
            ladder = " ".join(_words_of(puzzle))
            yield ladder if puzzle.date is None else f"{puzzle.date}: {ladder}"

    def draw(self, page: Page) -> None:
        puzzles = list(self._puzzles())
        if not puzzles:
            return
        has_room_for_ends = page.width >= _WIDTH_FOR_ENDS

        def columns_of(place: int) -> dict[str, Cell]:
            return self._columns(puzzles[place], place + 1, with_ends=has_room_for_ends)

        headers = list(columns_of(0))
        places = range(len(puzzles))
        page.long_table(headers, places, lambda place: list(columns_of(place).values()))
        page.facts(work_facts(puzzles[0].to_dict()) | {"Seed": str(self._run.seed)})

    def _columns(self, puzzle: GeneratedPuzzle, number: int, *, with_ends: bool) -> dict[str, Cell]:
        """Return a puzzle's cells, each under its header."""
        answer = marked_path([self._letters_of(word) for word in _words_of(puzzle)])
        if puzzle.replaced:
            answer += styled(" (new)", GOOD)
        columns: dict[str, Cell] = {}
        if self._run.is_dated:
            columns["Date"] = puzzle.date or ""
        else:
            columns[">#"] = number
        if with_ends:
            columns["Start"] = puzzle.start
            columns["Target"] = puzzle.target
        columns[">Moves"] = puzzle.moves or ""
        columns[">Ways"] = puzzle.shortest_count or ""
        columns["Answer"] = answer
        return columns

    def _puzzles(self) -> Iterator[GeneratedPuzzle]:
        """Yield the run's puzzles, and keep what the command remarks on afterwards."""
        for puzzle in self._run:
            is_kept = puzzle.replaced is False  # None means that this is not a mended calendar
            if not is_kept:
                self.new_words.update(_words_of(puzzle))
            if puzzle.replaced:
                self.replaced += 1
            yield puzzle


def _words_of(puzzle: GeneratedPuzzle) -> list[str]:
    """Return a puzzle's ladder, or only the ends of a row that could not be mended."""
    return puzzle.path or [puzzle.start, puzzle.target]
