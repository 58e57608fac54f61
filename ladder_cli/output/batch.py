"""The report of a batch of puzzles."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ladder_cli.output.cells import Cell, marked_path, moves_cell, styled
from ladder_cli.output.report import PATH_COLUMNS, Record, reason_fields
from ladder_cli.output.solutions import Solution
from ladder_cli.output.streamed import Streamed, kind_cell
from ladder_cli.output.terminal import Terminal, with_flags
from ladder_cli.puzzles.batch import NO_SOLUTION, Blame, Solved
from ladder_cli.search.result import Result
from ladder_cli.wording import plural


class BatchReport(Streamed[Solved]):
    noun = "puzzle"
    headers = (">Line", "Puzzle", ">Par", ">Moves", "Check", "Details")

    def __init__(
        self,
        name: str,
        solved: Iterable[Solved],
        source: str,
        terminal: Terminal,
        more: Sequence[str] = (),
    ) -> None:
        """`name` is the kind of puzzle, and CSV has some `more` columns than every batch."""
        super().__init__(solved, source, terminal)
        self._name = name
        self.columns = (*PATH_COLUMNS, "line", "expected_moves", "ok", "reason", *more)

    def records(self) -> Iterator[Record]:
        for each in self._told():
            row = each.row
            if each.status != "error":
                record = Solution(each).record()
            else:
                self._complain(each)
                record = {
                    "puzzle": self._name,
                    "start": row.start or None,
                    "target": row.target or None,
                    "status": "error",
                    **reason_fields(row.fault, None),
                    **dict.fromkeys(("moves", "length", "path", "steps")),
                }
            record.update(line=row.line, expected_moves=row.expected_moves, ok=each.ok)
            if each.blame:
                record["blame"] = {"removed": each.blame.removed, "added": each.blame.added}
                if each.blame.gave_up:
                    record["blame"]["gave_up"] = with_flags(each.blame.gave_up)
                    self._terminal.warn(f"{self._place(each)}: {_blame(each.blame)}")
            yield record

    def rows(self) -> Iterator[Record]:
        return (record | record.get("blame", {}) for record in self.records())

    def plain(self) -> Iterator[str]:
        return self._lines(lambda result: " ".join(result.labels or ()))

    def moves(self) -> Iterator[str]:
        return self._lines(lambda result: "".join(Solution(result).moves()))

    def length(self) -> Iterator[str]:
        return self._lines(lambda result: "".join(Solution(result).length()))

    def complaint(self, result: Solved) -> str:
        row = result.row
        if row.fault:
            return with_flags(row.fault)
        sentence = result.reason or ""
        if result.moves is not None:
            par = "no solution" if row.expected_moves == NO_SOLUTION else row.expected_moves
            way = f"{result.game.label(result.game.start)} to {result.game.aim}"
            sentence = f"{way} takes {plural(result.moves, 'move')}; expected {par}."
        return with_flags(f"{sentence} {_blame(result.blame) if result.blame else ''}".rstrip())

    def table_row(self, result: Solved) -> list[Cell]:
        row = result.row
        ends, moves, details = [row.start[:80], row.target[:80]], "", []
        if not row.fault:
            ends = [result.game.label(result.game.start), result.game.aim]
            moves = moves_cell(result.status, result.moves)
            details = marked_path(list(map(result.game.parts, result.path or ())))
        if not result.ok:
            details = styled(self.complaint(result)) + styled("\n") * bool(details) + details
        par = {None: "", NO_SOLUTION: "none"}.get(row.expected_moves, str(row.expected_moves))
        return [str(row.line_in_file), " ".join(ends), par, moves, kind_cell(result), details]

    def _lines(self, answer: Callable[[Result[Any]], str]) -> Iterator[str]:
        for each in self._told():
            yield "" if each.row.fault else answer(each)
            if not each.ok:
                self._complain(each)


def _blame(blame: Blame) -> str:
    changes = (("Removed", blame.removed), ("Added", blame.added))
    sentences = [f"{change}: {', '.join(words)}." for change, words in changes if words]
    if blame.gave_up:
        sentences.append(f"The blame is incomplete. {blame.gave_up}")
    return " ".join(sentences)
