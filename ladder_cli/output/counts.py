"""The report of a count of ladders."""

from collections.abc import Iterable

from ladder_cli.ladders.count.count import Count
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import plural
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, work_facts
from ladder_cli.output.report import Page, Record, Report, reason_fields


class CountReport(Report):
    def __init__(
        self, ladder: Ladder, result: Count, shortest: bool, max_moves: int | None, by_moves: bool
    ) -> None:
        self._result, self._by_moves = result, by_moves
        self.reason, self.gave_up = result.reason, result.count is None
        self._record: Record = {
            "puzzle": "count-ladders",
            "start": ladder.label(ladder.start),
            "target": ladder.target,
            "status": result.status,
            **reason_fields(result.reason, result.reason_code),
            "count": None if result.count is None else str(result.count),
            "fewest_moves": result.fewest_moves,
            "shortest": shortest,
            "max_moves": max_moves,
            "strategy": result.strategy,
            "list": ladder.facts()["list"],
            "stats": result.stats,
        }
        self._partial = self.gave_up and bool(result.by_moves)
        if by_moves or self._partial:
            self._record["by_moves"] = {str(moves): str(n) for moves, n in result.by_moves.items()}
        if self._partial:
            self._record.update(exact_through=result.exact_through, at_least=str(result.at_least))
        more = ("moves", "count") if by_moves else ("count", "fewest_moves", "at_least", "reason")
        self.columns = ("start", "target", "status", *more)

    def records(self) -> Iterable[Record]:
        return [self._record]

    def rows(self) -> Iterable[Record]:
        rows = [self._record | {"moves": moves, "count": n} for moves, n in self._each_length()]
        return rows or self.records()

    def plain(self) -> Iterable[str]:
        lines = [f"{moves} {n}" for moves, n in self._each_length()]
        return () if self.gave_up else lines or [self._record["count"]]

    def draw(self, page: Page) -> None:
        result, record = self._result, self._record
        way, most = f"{record['start']} to {record['target']}", record["max_moves"]
        ladders = plural(result.at_least, "shortest ladder" if record["shortest"] else "ladder")
        ladders += "" if most is None else f" within {plural(most, 'move')}"
        if not self.gave_up:
            page.say(f"{way}: {ladders}", GOOD if result.count else BAD)
        elif self._partial:
            page.say(f"{way}: at least {ladders}", UNKNOWN)
            page.say(f"This is only a lower bound, exact through {result.exact_through} moves.")
        if result.reason:
            page.say(result.reason)
        if record.get("by_moves"):
            page.histogram(("Moves", "Ladders"), result.by_moves)
        fewest = {} if result.fewest_moves is None else {"Fewest moves": result.fewest_moves}
        page.facts(fewest | work_facts(record))

    def _each_length(self) -> Iterable[tuple[int, int]]:
        return self._result.by_moves.items() if self._by_moves else ()
