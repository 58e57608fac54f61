"""The words from which a template can be finished, as if words could repeat.

That is quick to work out backward from the last rung, and no true ladder does better.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import reduce
from operator import or_

from ladder_cli.ladders.fill.masks import Masks
from ladder_cli.ladders.fill.template import Template

Row = dict[int, int]  # a mask of words for each place in the template


class Reach:
    def __init__(
        self, template: Template, masks: Masks, choices: list[int], unfamiliar: int
    ) -> None:
        """The `choices` are the words that each place could hold."""
        self.template, self.masks, self.unfamiliar = template, masks, unfamiliar
        self.used: set[str] = set()  # the words that it has had to do without
        self._before: list[list[int]] = [[] for _ in choices]
        for place in range(len(choices)):
            for onward in template.after(place):
                self._before[onward].append(place)
        self._keep_to(choices, masks.words(choices[0]), reduce(or_, choices))

    def _keep_to(self, choices: list[int], firsts: Iterable[str], usable: int) -> None:
        usable = self.masks.on_a_ladder(firsts, choices[-1], usable)
        self.choices, self.room = [words & usable for words in choices], usable.bit_count()
        self._rows: dict[int | None, list[Row]] = {}

    def without(
        self, path: dict[str, None], near: Sequence[str], moves: int, spare: int | None
    ) -> "Reach":
        """Return what remains after a path, for a next word among those `near`."""
        rows = (words for left in range(moves + 1) for words in self.row(left, spare).values())
        wanted, used, other = reduce(or_, rows, 0), self.masks.of(filter(None, path)), copy(self)
        other._keep_to(self.choices, near, wanted & ~used)
        other.used = self.used | self.masks.words(wanted & used)
        return other

    def places(self, word: str, among: Iterable[int], moves: int, spare: int | None) -> list[int]:
        row, bit = self.row(moves, spare), self.masks.bits[word]
        return [place for place in among if row.get(place, 0) >> bit & 1]

    def row(self, moves: int, spare: int | None) -> Row:
        """Return the words that can be `moves` from the end, with `spare` unfamiliar ones at most.

        They count themselves. A `spare` of None is any number.
        """
        if len(self._rows.get(spare, ())) <= moves:
            for level in [None] if spare is None else range(spare + 1):
                rows = self._rows.setdefault(level, [])
                while len(rows) <= moves:
                    rows.append(self._next_row(len(rows), level) if len(rows) < self.room else {})
        return self._rows[spare][moves]

    def _next_row(self, moves: int, spare: int | None) -> Row:
        row = self._leading_to(moves, spare)
        if spare is None:
            return row
        dearer = self._leading_to(moves, spare - 1) if spare else {}  # for an unfamiliar word
        return {place: row[place] & ~self.unfamiliar | dearer.get(place, 0) for place in row}

    def _leading_to(self, moves: int, spare: int | None) -> Row:
        """Return the words that can be `moves` from the end, with `spare` for those after them."""
        if not moves:
            return {len(self.choices) - 1: self.choices[-1]}
        row: Row = {}
        for onward, words in self._rows[spare][moves - 1].items():
            for place in self._before[onward] if words else ():
                row[place] = self.masks.around(words) & self.choices[place] | row.get(place, 0)
        return row
