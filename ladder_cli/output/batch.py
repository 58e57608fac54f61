"""Print a batch's outcomes as they come, and sum them up."""

from collections import Counter
from collections.abc import Callable

from ladder_cli.jobs.batch import NO_SOLUTION, Outcome
from ladder_cli.output.records import PATH_COLUMNS, Record, bare_answer, solution_record
from ladder_cli.output.terminal import Terminal
from ladder_cli.wording import plural


class BatchReport:
    def __init__(self, terminal: Terminal, form: str, puzzle: str, source: str, blames: bool):
        self._terminal, self._form, self._puzzle, self._source = terminal, form, puzzle, source
        self.tally: Counter[str] = Counter()
        self._write: Callable[[Outcome], None] = self._write_line
        if form == "table":
            from ladder_cli.output.batch_tables import BatchTable

            self._table = BatchTable()
            self._write = self._table.add
        elif form == "json":
            from ladder_cli.output.json_lines import write_json

            self._write = lambda outcome: write_json(terminal, self._record(outcome))
        elif form == "csv":
            from ladder_cli.output.csv_rows import CsvRows

            extra = ("line", "expected_moves", "ok", "reason", *("removed", "added") * blames)
            rows = CsvRows(terminal, (*PATH_COLUMNS, *extra))
            self._write = lambda each: rows.write(
                self._record(each) | (each.blame._asdict() if each.blame else {})
            )

    def add(self, outcome: Outcome) -> None:
        self.tally[outcome.kind] += 1
        self._write(outcome)

    def finish(self, facts: Record) -> None:
        others = [f"{n:,} {kind}" for kind, n in sorted(self.tally.items()) if kind != "ok"]
        verdicts = ", ".join([f"{self.tally['ok']:,} ok", *others])
        summary = f"{plural(self.tally.total(), 'puzzle')}: {verdicts}."
        if self._form == "table":
            self._table.print(self._terminal, summary, not others, facts)
        else:
            self._terminal.flush()
            self._terminal.tell(summary)

    def _write_line(self, outcome: Outcome) -> None:
        result = outcome.result
        self._terminal.line((result and bare_answer(result, self._form)) or "")
        if not outcome.ok:
            say = self._terminal.tell if outcome.kind == "failed" else self._terminal.warn
            say(f"{self._source}, line {outcome.row.line}: {complaint(outcome)}")

    def _record(self, outcome: Outcome) -> Record:
        row = outcome.row
        if outcome.result:
            record = solution_record(outcome.result)
        else:
            self._terminal.warn(f"{self._source}, line {row.line}: {row.fault}")
            record = {
                "puzzle": self._puzzle,
                "start": row.start or None,
                "target": row.target or None,
                "status": "error",
                "reason": row.fault,
                **dict.fromkeys(("reason_code", "moves", "length", "path", "steps")),
            }
        record.update(line=row.line, expected_moves=row.expected_moves, ok=outcome.ok)
        if outcome.blame:
            record["blame"] = outcome.blame._asdict()
        return record


def complaint(outcome: Outcome) -> str:
    """Why a row is not ok."""
    row, result = outcome.row, outcome.result
    if result is None:
        return row.fault or ""
    sentence = result.reason or ""
    if result.moves is not None:
        par = "no solution" if row.expected_moves == NO_SOLUTION else row.expected_moves
        way = f"{result.puzzle.label(result.puzzle.start)} to {result.puzzle.target}"
        sentence = f"{way} takes {plural(result.moves, 'move')}; expected {par}."
    for change, words in outcome.blame._asdict().items() if outcome.blame else ():
        if words:
            sentence += f" {change.capitalize()}: {', '.join(words)}."
    return sentence
