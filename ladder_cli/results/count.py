"""A count of the ladders between two words."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ladder_cli.messages import plural, with_flags


@dataclass(kw_only=True, repr=False)
class Count:
    """How many ladders that repeat no word lead from one word to another.

    Attributes:
        start, target: The two ends.
        shortest: Whether only the shortest ladders were counted.
        max_moves: The most moves that a counted ladder may have, if there was a bound.
        wants_by_moves: Whether the count for each number of moves was asked for.
        list: The word list's `source`, and the `count` of its words in play.
        status: "exact", or "gave_up" if a limit was reached first.
        count: The number of ladders. It is None after giving up.
        fewest_moves: The moves of a shortest ladder, even if that is beyond `max_moves`.
        by_moves: The number of ladders for each number of moves that has any. After giving up,
            it holds the lengths that were finished. Unless `wants_by_moves` is set, this may be
            empty even when the count is exact, as counting by length is slower.
        at_least: The count or, after giving up, the ladders that had been counted.
        exact_through: The greatest number of moves in `by_moves`.
        reason, reason_code: Why the count is 0 or unknown, as a sentence and as a fixed word.
        strategy: The method that made the count.
        stats: The work that it took.

    >>> from ladder_cli import count_ladders
    >>> count_ladders("lamp", "fire", "demo22")
    <Count lamp to fire: 599 ladders>
    >>> count_ladders("lamp", "fire", "demo22", shortest=True).by_moves
    {4: 1}
    """

    start: str
    target: str
    shortest: bool
    max_moves: int | None
    wants_by_moves: bool
    list: dict[str, str | int]
    strategy: str
    status: Literal["exact", "gave_up"] = "exact"
    count: int | None = None
    fewest_moves: int | None = None
    by_moves: dict[int, int] = field(default_factory=dict)
    reason: str | None = None
    reason_code: str | None = None
    stats: dict[str, float] = field(default_factory=dict)

    @property
    def at_least(self) -> int:
        if self.count is None:
            return sum(self.by_moves.values())
        return self.count

    @property
    def exact_through(self) -> int | None:
        return max(self.by_moves, default=None)

    @property
    def is_lower_bound(self) -> bool:
        """Whether it gave up, but had counted some ladders by then."""
        return self.count is None and bool(self.by_moves)

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `count-ladders --format json` prints.

        Numbers of ladders are decimal strings there, because they outgrow the numbers that most
        readers of JSON can hold.
        """
        record: dict[str, Any] = {
            "puzzle": "count-ladders",
            "start": self.start,
            "target": self.target,
            "status": self.status,
            "reason": self.reason and with_flags(self.reason),
            "reason_code": self.reason_code,
            "count": None if self.count is None else str(self.count),
            "fewest_moves": self.fewest_moves,
            "shortest": self.shortest,
            "max_moves": self.max_moves,
            "strategy": self.strategy,
            "list": dict(self.list),
            "stats": dict(self.stats),
        }
        if self.wants_by_moves or self.is_lower_bound:
            record["by_moves"] = {
                str(moves): str(ladders) for moves, ladders in self.by_moves.items()
            }
        if self.is_lower_bound:
            record["exact_through"] = self.exact_through
            record["at_least"] = str(self.at_least)
        return record

    def __repr__(self) -> str:
        ladders = plural(self.at_least, "ladder")
        if self.count is None:
            ladders = f"gave up, at least {ladders}"
        return f"<Count {self.start} to {self.target}: {ladders}>"
