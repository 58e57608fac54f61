"""The report on a batch of puzzles."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles
from ladder_cli.messages import plural, some_of, with_flags
from ladder_cli.output.cells import Cell, Styled, marked_path, moves_cell, styled
from ladder_cli.output.report import PATH_COLUMNS, Record
from ladder_cli.output.streamed import LONGEST_CELL, StreamedReport, grade_cell
from ladder_cli.output.terminal import Terminal
from ladder_cli.results.rows import NO_SOLUTION, Row
from ladder_cli.results.solved import Blame, Solved

_MOST_BLAMED = 20  # words of each kind that a sentence names


class BatchReport(StreamedReport[Solved]):
    """The results of some rows, each with whether it is what the row expected."""

    noun = "puzzle"
    headers = (">Line", "Puzzle", ">Par", ">Moves", "Check", "Details")

    def __init__(
        self,
        results: Iterable[Solved],
        terminal: Terminal,
        *,
        files: PuzzleFiles,
        strict: bool,
        parts_of: Callable[[str], Sequence[str]],
        more_columns: Sequence[str] = (),
        facts: Callable[[], dict[str, Cell]] = dict,
    ) -> None:
        """Start on the results.

        Args:
            files: Where the rows come from.
            strict: Whether their stored paths and counts are checked.
            parts_of: Splits a state into the pieces that a move changes, such as its letters.
            more_columns: What CSV has besides the usual.
            facts: Gives what stands under the table, once all the rows are solved.
        """
        super().__init__(results, terminal, files)
        self.columns = (
            *PATH_COLUMNS,
            "line",
            "expected_moves",
            "ok",
            "reason",
            *more_columns,
            *self._columns_for_file(),
        )
        self._strict = strict
        self._parts_of = parts_of
        self._facts = facts
        # How many stale rows are blamed on each word.
        self._removed: Counter[str] = Counter()
        self._added: Counter[str] = Counter()

    def records(self) -> Iterator[Record]:
        for solved in self._with_summary():
            if solved.status == "error":
                self._complain(solved)
            if solved.blame and solved.blame.gave_up:
                self._terminal.warn(f"{solved.row.place}: {' '.join(_blamed(solved.blame))}")
            yield self._with_file(solved.to_dict(), solved.row)

    def rows(self) -> Iterator[Record]:
        return (record | record.get("blame", {}) for record in self.records())

    def plain(self) -> Iterator[str]:
        return self._lines(lambda solved: " ".join(solved.labels or ()))

    def moves(self) -> Iterator[str]:
        return self._lines(lambda solved: _figure(solved, solved.moves, if_unsolvable=NO_SOLUTION))

    def length(self) -> Iterator[str]:
        return self._lines(lambda solved: _figure(solved, solved.length, if_unsolvable=0))

    def _lines(self, answer: Callable[[Solved], str]) -> Iterator[str]:
        """Yield a line for each row, and say on stderr what is wrong with any."""
        for solved in self._with_summary():
            yield answer(solved)
            if not solved.ok:
                self._complain(solved)

    def row_of(self, solved: Solved) -> Row:
        return solved.row

    def explanation(self, solved: Solved) -> str:
        sentences = []
        if solved.reason:
            sentences.append(solved.reason)
        elif not (solved.meets_par and solved.meets_cap):
            sentences.append(_missed_expectation(solved))
        if solved.stale:
            sentences += solved.why_stale
        if solved.blame:
            sentences += _blamed(solved.blame)
        return with_flags(" ".join(sentences))

    def annotation(self, solved: Solved) -> str:
        """Name the puzzle too, since all the rows of minified JSON are on one line."""
        explanation = self.explanation(solved)
        if not (solved.start and solved.target):
            return explanation
        puzzle = f"{solved.start[:LONGEST_CELL]} to {solved.target[:LONGEST_CELL]}"
        return explanation if puzzle in explanation else f"{puzzle}: {explanation}"

    def table_row(self, solved: Solved) -> list[Cell]:
        if solved.status == "error":
            puzzle = f"{solved.row.start[:LONGEST_CELL]} {solved.row.target[:LONGEST_CELL]}"
            moves = ""
        else:
            puzzle = f"{solved.start} {solved.target}"
            moves = moves_cell(solved.status, solved.moves)
        line = self._line_cell(solved.row)
        return [line, puzzle, _par_cell(solved), moves, grade_cell(solved), self._details(solved)]

    def _details(self, solved: Solved) -> Styled:
        path = marked_path([self._parts_of(state) for state in solved.path or ()])
        if solved.ok:
            return path
        explanation = styled(self.explanation(solved))
        return explanation + styled("\n") + path if path else explanation

    def facts(self) -> dict[str, Cell]:
        return self._facts()

    def _count(self, solved: Solved) -> None:
        super()._count(solved)
        if solved.stale and solved.blame:
            self._removed.update(solved.blame.removed)
            self._added.update(solved.blame.added)

    def _above_summary(self) -> list[str]:
        return [self._files.checks.sentence(strict=self._strict), *super()._above_summary()]

    def _summary(self) -> str:
        most_blamed = Blame(
            removed=[word for word, _ in self._removed.most_common()],
            added=[word for word, _ in self._added.most_common()],
        )
        return " ".join([super()._summary(), *_blamed(most_blamed)])


def _figure(solved: Solved, figure: int | None, if_unsolvable: int) -> str:
    """Return a row's line in the format `moves` or `length`, which is empty if it is unknown."""
    if solved.status == "unsolvable":
        return str(if_unsolvable)
    return "" if figure is None else str(figure)


def _missed_expectation(solved: Solved) -> str:
    """Return the sentence on a puzzle that has a solution, but not the one that was expected."""
    if solved.meets_par:
        expected = f"at most {solved.max_moves}"
    elif solved.expected_moves == NO_SOLUTION:
        expected = "no solution"
    else:
        expected = str(solved.expected_moves)
    moves = plural(solved.moves or 0, "move")
    return f"{solved.start} to {solved.target} takes {moves}; expected {expected}."


def _par_cell(solved: Solved) -> str:
    if solved.expected_moves == NO_SOLUTION:
        return "none"
    if solved.expected_moves is not None:
        return str(solved.expected_moves)
    return "" if solved.max_moves is None else f"max {solved.max_moves}"


def _blamed(blame: Blame) -> list[str]:
    """Return the sentences that name the words to blame."""
    sentences = []
    if blame.removed:
        sentences.append(f"Removed: {some_of(blame.removed, _MOST_BLAMED)}.")
    if blame.added:
        sentences.append(f"Added: {some_of(blame.added, _MOST_BLAMED)}.")
    if blame.gave_up:
        sentences.append(f"The blame is incomplete. {blame.gave_up}")
    return sentences
