"""The report of a batch of puzzles."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ladder_cli.messages import plural, some_of
from ladder_cli.output.cells import Cell, marked_path, moves_cell, styled
from ladder_cli.output.report import PATH_COLUMNS, Record, reason_fields
from ladder_cli.output.solutions import Solution
from ladder_cli.output.streamed import Streamed, kind_cell
from ladder_cli.output.terminal import Terminal, with_flags
from ladder_cli.puzzles.batch import Blame, Solved
from ladder_cli.results.rows import NO_SOLUTION
from ladder_cli.search.result import Result


class BatchReport(Streamed[Solved]):
    noun = "puzzle"
    headers = (">Line", "Puzzle", ">Par", ">Moves", "Check", "Details")
    columns: Sequence[str] = (*PATH_COLUMNS, "line", "expected_moves", "ok", "reason")

    def __init__(self, name: str, solved: Iterable[Solved], file: str, out: Terminal) -> None:
        """`name` is the kind of puzzle."""
        super().__init__(solved, file, out)
        self._name, self._removed, self._added = name, Counter[str](), Counter[str]()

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
            if row.max_moves is not None:
                record["max_moves"] = row.max_moves
            if "stale" in self.columns:
                record["stale"] = each.stale or []
            if each.blame:
                record["blame"] = {"removed": each.blame.removed, "added": each.blame.added}
                if each.blame.gave_up:
                    record["blame"]["gave_up"] = with_flags(each.blame.gave_up)
                    self._terminal.warn(f"{self._place(each)}: {' '.join(_blame(each.blame))}")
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
        sentences = [result.reason] if result.reason else []
        if result.moves is not None and not (result.meets_par and result.meets_cap):
            par = "no solution" if row.expected_moves == NO_SOLUTION else row.expected_moves
            expected = f"at most {row.max_moves}" if result.meets_par else par
            way = f"{result.game.label(result.game.start)} to {result.game.aim}"
            sentences = [f"{way} takes {plural(result.moves, 'move')}; expected {expected}."]
        sentences += result.why_stale if result.stale else ()
        return with_flags(" ".join([*sentences, *_blame(result.blame)]))

    def _counted(self) -> Iterator[Solved]:
        for each in super()._counted():
            if each.stale and each.blame:
                self._removed.update(each.blame.removed)
                self._added.update(each.blame.added)
            yield each

    def _summary(self) -> str:
        removed, added = ([w for w, _ in x.most_common()] for x in (self._removed, self._added))
        return " ".join([super()._summary(), *_blame(Blame(removed, added))])

    def table_row(self, result: Solved) -> list[Cell]:
        row = result.row
        ends, moves, details = [row.start[:80], row.target[:80]], "", []
        if not row.fault:
            ends = [result.game.label(result.game.start), result.game.aim]
            moves = moves_cell(result.status, result.moves)
            details = marked_path(list(map(result.game.parts, result.path or ())))
        if not result.ok:
            details = styled(self.complaint(result)) + styled("\n") * bool(details) + details
        cap = "" if row.max_moves is None else f"max {row.max_moves}"
        par = {None: cap, NO_SOLUTION: "none"}.get(row.expected_moves, str(row.expected_moves))
        return [str(row.line_in_file), " ".join(ends), par, moves, kind_cell(result), details]

    def _lines(self, answer: Callable[[Result[Any]], str]) -> Iterator[str]:
        for each in self._told():
            yield "" if each.row.fault else answer(each)
            if not each.ok:
                self._complain(each)


def _blame(blame: Blame | None) -> list[str]:
    removed, added, gave_up = blame or Blame([], [])
    changes = (("Removed", removed), ("Added", added))
    sentences = [f"{change}: {some_of(words, 20)}." for change, words in changes if words]
    return [*sentences, f"The blame is incomplete. {gave_up}"] if gave_up else sentences
