"""Tell early that a state of the frontier count asks too much of the words still to come.

`frontier.py` defines fragments and outlooks. An end whose outlook lies inside some set of words
must join one of them: that is its *demand* on the set. A set of k words can take at most 2k
ends. It can take both ends of at most k - 1 fragments, or they would close a loop. A state that
demands more can never be completed, and dropping it at once spares all that it would lead to.

The test is made for every way to add a word, so it has to be quick. Each limit of each set has a
counter, and all the counters are *fields* of one integer. A field starts at the value of its top
bit minus (limit + 1), so passing the limit sets that bit. One addition then adds a fragment's
demands on all the sets, and one `&` tests them all.
"""

from typing import NamedTuple

from ladder_cli.ladders.count.states import Kind

_LARGEST_TIGHT_SET = 4  # larger sets of words hardly ever run out of room


class _TightSet(NamedTuple):
    """A small set of later words, and the numbers that add one to each of its two fields."""

    words: int
    end_increment: int
    fragment_increment: int


class DemandTable(dict[Kind, int]):
    """What one fragment of each kind demands of the small sets among some outlooks.

    Add the demands of a state's fragments to `baseline`. The state is hopeless if the sum has
    any bit of `overflow_bits`.
    """

    def __init__(self, outlooks: set[int], counter_width: int) -> None:
        self.baseline = 0
        self.overflow_bits = 0
        # A field has room for the fragments of several kinds, for two ends each, and for a carry.
        self._field_width = counter_width + _LARGEST_TIGHT_SET.bit_length() + 2
        self._bits_used = 0
        self._tight_sets: list[_TightSet] = []
        for words in outlooks:
            size = words.bit_count()
            if 0 < size <= _LARGEST_TIGHT_SET:
                end_increment = self._new_field(limit=2 * size)
                fragment_increment = self._new_field(limit=size - 1)
                self._tight_sets.append(_TightSet(words, end_increment, fragment_increment))

    def _new_field(self, limit: int) -> int:
        """Make a field whose top bit is set once it passes a limit. Return its increment."""
        one = 1 << self._bits_used
        top_bit = one << (self._field_width - 1)
        self.baseline += top_bit - (limit + 1) * one
        self.overflow_bits += top_bit
        self._bits_used += self._field_width
        return one

    def __missing__(self, ends: Kind) -> int:
        outlooks = [end for end in ends if end > 0]  # neither anchored nor stranded
        demand = 0
        for words, end_increment, fragment_increment in self._tight_sets:
            inside = [outlook for outlook in outlooks if outlook & words == outlook]
            demand += len(inside) * end_increment
            if len(inside) == 2:
                demand += fragment_increment
        self[ends] = demand
        return demand
