"""The report of a count of ladders."""

from collections.abc import Iterable

from ladder_cli.messages import plural
from ladder_cli.output.cells import BAD, GOOD, UNKNOWN, Cell, work_facts
from ladder_cli.output.report import Page, Record, Report
from ladder_cli.results.count import Count

_COLUMNS_OF_A_TOTAL = ("start", "target", "status", "count", "fewest_moves", "at_least", "reason")
_COLUMNS_BY_MOVES = ("start", "target", "status", "moves", "count")


class CountReport(Report):
    """A total or, if they were asked for, the counts for each number of moves."""

    def __init__(self, result: Count) -> None:
        self._result = result
        self.reason = result.reason
        self.gave_up = result.count is None
        self.columns = _COLUMNS_BY_MOVES if result.wants_by_moves else _COLUMNS_OF_A_TOTAL

    def records(self) -> Iterable[Record]:
        return [self._result.to_dict()]

    def rows(self) -> Iterable[Record]:
        record = self._result.to_dict()
        if not self._lists_each_length():
            return [record]
        by_moves = self._result.by_moves.items()
        return [record | {"moves": moves, "count": ladders} for moves, ladders in by_moves]

    def plain(self) -> Iterable[str]:
        if self.gave_up:
            return []
        if not self._lists_each_length():
            return [str(self._result.count)]
        return [f"{moves} {ladders}" for moves, ladders in self._result.by_moves.items()]

    def draw(self, page: Page) -> None:
        result = self._result
        if not self.gave_up:
            self._draw_total(page)
        elif result.is_lower_bound:
            self._draw_what_is_known(page)
        if result.reason:
            page.say(result.reason)
        facts: dict[str, Cell] = {}
        if result.fewest_moves is not None:
            facts["Fewest moves"] = result.fewest_moves
        page.facts(facts | work_facts(result.to_dict()))

    def _draw_total(self, page: Page) -> None:
        result = self._result
        noun = "shortest ladder" if result.shortest else "ladder"
        total = f"{result.start} to {result.target}: {plural(result.at_least, noun)}"
        if result.max_moves is not None:
            total += f" within {plural(result.max_moves, 'move')}"
        page.say(total, GOOD if result.count else BAD)
        if self._lists_each_length():
            page.histogram(("Moves", "Ladders"), result.by_moves)

    def _draw_what_is_known(self, page: Page) -> None:
        """Lead with the exact counts that were finished before giving up."""
        result = self._result
        fewest = min(result.by_moves)
        most = max(result.by_moves)
        shortest = plural(result.by_moves[fewest], "shortest ladder")
        ends = f"{result.start} to {result.target}"
        page.say(f"{ends}: {shortest}, of {plural(fewest, 'move')}", GOOD)
        if most == fewest:
            page.say("That is only a lower bound on the total.", UNKNOWN)
            return
        page.histogram(("Moves", "Ladders"), result.by_moves)
        known = f"{plural(result.at_least, 'ladder')} within {plural(most, 'move')}"
        page.say(f"That makes {known}, which is only a lower bound on the total.", UNKNOWN)

    def _lists_each_length(self) -> bool:
        return self._result.wants_by_moves and bool(self._result.by_moves)
