"""The reports on a ladder that someone found, and on a file of them."""

from collections.abc import Iterable, Iterator

from ladder_cli.ladders.check import Verdict
from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, marked, marked_path, styled
from ladder_cli.output.report import PATH_COLUMNS, Page, Record, Report
from ladder_cli.output.streamed import Streamed, kind_cell
from ladder_cli.output.terminal import with_flags

_KEYS = ("start", "target", "path", "valid", "moves", "fewest_moves", "optimal", "first_detour")


class VerdictReport(Report):
    columns = (*PATH_COLUMNS, "valid", "fewest_moves", "optimal", "problems")

    def __init__(self, verdict: Verdict) -> None:
        self._verdict, self._record = verdict, _record(verdict)

    def records(self) -> Iterable[Record]:
        return [self._record]

    def rows(self) -> Iterable[Record]:
        return [_row(self._record | {"status": self._verdict.status})]

    def plain(self) -> Iterable[str]:
        return [_summary(self._verdict), *_faults(self._record)]

    def draw(self, page: Page) -> None:
        verdict, record = self._verdict, self._record
        letters = list(map(verdict.best.game.parts, verdict.path))
        problems = {each["step"]: each["problem"] for each in record["problems"]}

        def row(step: int) -> list[Cell]:
            check = styled(problems[step], BAD) if step in problems else styled("ok", "green")
            if step == verdict.first_detour and step not in problems:
                check = styled(f"lost par: no nearer to {verdict.target}", UNKNOWN)
            return [step, marked(letters[step], letters[step - 1] if step else None), check]

        page.say(_summary(verdict), BAD if problems else GOOD if verdict.optimal else UNKNOWN)
        page.long_table((">Step", "Word", "Check"), range(len(letters)), row)
        page.facts(cells.work_facts(record))


class VerdictsReport(Streamed[Verdict]):
    noun = "ladder"
    headers = (">Line", "Name", ">Moves", ">Par", "Check", "Details")
    columns = (*VerdictReport.columns, "first_detour", "line", "name", "ok", "reason")

    def records(self) -> Iterator[Record]:
        malformed = dict.fromkeys(_KEYS) | {"valid": False, "problems": []}
        for each in self._told():
            if each.reason:
                self._complain(each)
            own = {key: getattr(each, key) for key in ("status", "line", "name", "ok")}
            reason = {"reason": each.reason and _sentence(each)}
            yield (_record(each) if each.path else malformed) | own | reason

    def rows(self) -> Iterator[Record]:
        return map(_row, self.records())

    def plain(self) -> Iterator[str]:
        for each in self._told():
            yield self.complaint(each)
            if each.reason:
                self._complain(each)

    def complaint(self, verdict: Verdict) -> str:
        return (f"{verdict.name}: " if verdict.name else "") + _sentence(verdict)

    def table_row(self, verdict: Verdict) -> list[Cell]:
        best, figures, details = verdict.best, ["", ""], styled(_sentence(verdict))
        if verdict.path:
            figures = [str(verdict.moves), cells.moves_cell(best.status, best.moves)]
            ladder = marked_path(list(map(best.game.parts, verdict.path)))
            details = ladder if verdict.optimal else ladder + styled("\n") + details
        name = (verdict.name or "")[:80]
        return [str(verdict.row.line_in_file), name, *figures, kind_cell(verdict), details]


def _record(verdict: Verdict) -> Record:
    problems = [each | {"problem": with_flags(each["problem"])} for each in verdict.problems]
    more = {"verdict": _summary(verdict), "list": verdict.best.game.facts()["list"]}
    return {key: getattr(verdict, key) for key in _KEYS} | {"problems": problems} | more


def _row(record: Record) -> Record:
    return record | {"problems": "; ".join(_faults(record))}


def _faults(record: Record) -> list[str]:
    return [f"{each['word']} {each['problem']}" for each in record["problems"]]


def _summary(verdict: Verdict) -> str:
    if verdict.problems:
        return f"Not valid: {plural(len(verdict.problems), 'faulty step')}."
    better = "none is shorter" if verdict.optimal else f"it can be done in {verdict.fewest_moves}"
    if verdict.optimal is None:
        better = "whether fewer would do is unknown"
    return f"Valid, in {plural(verdict.moves, 'move')}; {better}."


def _sentence(verdict: Verdict) -> str:
    """Return the whole verdict on one line."""
    parts = [f"{fault}." for fault in _faults({"problems": verdict.problems})]
    if verdict.first_detour and not parts:
        parts = [f"Move {verdict.first_detour} lost par."]
    if verdict.path:
        parts.insert(0, _summary(verdict))
    return with_flags(" ".join([*parts, verdict.reason or ""]).strip())
