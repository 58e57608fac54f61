"""The report of some words of a list."""

from collections.abc import Iterator, Sequence

from ladder_cli.output.report import Record, Report


class Listing(Report):
    def __init__(self, rings: Sequence[Sequence[str]], with_moves: bool) -> None:
        """`rings` has the words at each distance, or all of them as one ring."""
        self._rings = rings
        self.reason = None if any(rings) else "No word of the list matches."
        self.columns = ("word", "moves") if with_moves else ("word",)

    def records(self) -> Iterator[Record]:
        for moves, ring in enumerate(self._rings):
            yield from (dict(zip(self.columns, (word, moves), strict=False)) for word in ring)

    def plain(self) -> Iterator[str]:
        return (word for ring in self._rings for word in ring)
