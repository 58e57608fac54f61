"""What adding one word does to the states of the frontier count.

`frontier.py` defines fragments, outlooks and weights, and `states.py` kinds, counters and units.

A word *touches* the fragments that have an end next to it. Each of those either *joins* the word
or *passes* it by, and no other fragment changes. Very many states have the same touched
fragments, so the word's *effect* is worked out once for each set of them, as the numbers to add
to such a state.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ladder_cli.ladders.count.demands import DemandTable
from ladder_cli.ladders.count.graph import START, TARGET
from ladder_cli.ladders.count.states import ANCHORED, STRANDED, Kind, Units, unit_at

Effect = tuple[list[tuple[int, int]], int]
"""What a word does to a state, as a pair.

The first part lists the next states, each as (amount to add to the state, factor for its weight).
The second is the factor for the weight of the ladders that the word completes.
"""

_MOST_JOINS = 2  # a word on a ladder has one word before it and one after


class _Touched(NamedTuple):
    """A kind of fragment with an end next to the word, and what becomes of one that passes it."""

    far_ends: list[int]  # for each end that can join the word, the outlook left at the other
    # The other fields describe a fragment that passes the word by.
    unit: int  # its unit in the next state; 0 if it is stranded
    change: int  # its new unit minus its old unit
    doublings: int  # 1 if its two outlooks become the same, which doubles the weight; else 0
    demand: int  # what it asks of the later words


_Present = list[tuple[_Touched, int]]
"""The touched kinds that one state has, each with its number of fragments."""

_Use = tuple[tuple[_Touched, ...], Kind, int]
"""One use of the word: the kinds that it joins, the kind that results, and the number of ways."""


class Effects(dict[int, Effect]):
    """The effect of adding one word, for each value of a state's `touched_bits`."""

    def __init__(self, word: int, outlook: int, units: Units, bits_per_word: int) -> None:
        """Putting the word on a ladder shifts a weight left by `bits_per_word`."""
        self._word_bit = 1 << word
        self._is_ladder_end = word in (START, TARGET)
        self._outlook = outlook or STRANDED
        self._units = units
        self._bits_per_word = bits_per_word
        self._full_counter = (1 << units.counter_width) - 1
        kinds = units.retire(word)
        outlooks = {end & ~self._word_bit for kind in kinds.values() for end in kind}
        self._demands = DemandTable(outlooks | {outlook}, units.counter_width)
        self._touched = {place: self._touch(place, kind) for place, kind in kinds.items()}
        self.touched_bits = sum(self._full_counter << place for place in kinds)

    def _touch(self, place: int, kind: Kind) -> _Touched:
        """Work out what the word can do to the kind of fragment whose counter is at `place`."""
        one, other = kind
        one_after = self._without_word(one)
        other_after = self._without_word(other)
        far_ends = []
        if one & self._word_bit:
            far_ends.append(other_after)
        if other & self._word_bit and other != one:  # like ends offer only one choice
            far_ends.append(one_after)
        unit = self._units[one_after, other_after]
        return _Touched(
            far_ends=far_ends,
            unit=unit,
            change=unit - unit_at(place),
            doublings=1 if one != other and one_after == other_after else 0,
            demand=self._demands[one_after, other_after],
        )

    def _without_word(self, outlook: int) -> int:
        """Return the outlook of an end that passes the word by."""
        return STRANDED if outlook == self._word_bit else outlook & ~self._word_bit

    def __missing__(self, counters: int) -> Effect:
        present = [
            (touched, copies)
            for place, touched in self._touched.items()
            if (copies := counters >> place & self._full_counter)
        ]
        effect = self[counters] = self._effect_on(present)
        return effect

    def _effect_on(self, present: _Present) -> Effect:
        """Work out the word's effect on the states that have these touched fragments.

        At most two fragments join the word, however many there are. So the totals are worked out
        once, for all of them passing it by, and each use takes back the share of those it joins.
        The totals are plain variables because this is the hot loop on tightly linked words.
        """
        demands = self._demands
        all_change = all_doublings = all_stranded = fragments = 0
        all_demand = demands.baseline
        for touched, copies in present:
            fragments += copies
            all_change += copies * touched.change
            all_doublings += copies * touched.doublings
            all_demand += copies * touched.demand
            if not touched.unit:
                all_stranded += copies
        if all_stranded > _MOST_JOINS:  # this word is their last chance, and can't take them all
            return [], 0

        ways_by_change: dict[int, int] = {}
        ways_to_finish = 0
        if not (self._is_ladder_end or all_stranded or all_demand & demands.overflow_bits):
            ways_by_change[all_change] = 1 << all_doublings  # the word is left off the ladder

        for joined, made, ways in self._uses(present):
            change = all_change
            doublings = all_doublings
            stranded = all_stranded
            demand = all_demand + demands[made]
            for touched in joined:
                change -= touched.unit
                doublings -= touched.doublings
                demand -= touched.demand
                if not touched.unit:
                    stranded -= 1
            if stranded or demand & demands.overflow_bits:
                continue
            ways <<= doublings + self._bits_per_word
            one_end, other_end = made
            if one_end == other_end == ANCHORED:
                if len(joined) == fragments:  # a whole ladder, with no fragment left over
                    ways_to_finish += ways
            elif unit := self._units[made]:
                if joined and one_end == other_end:  # two end words have come to share an outlook
                    ways *= 2
                change += unit
                ways_by_change[change] = ways_by_change.get(change, 0) + ways
        return list(ways_by_change.items()), ways_to_finish

    def _uses(self, present: _Present) -> Iterator[_Use]:
        """Yield each way to put the word on the ladder: alone, or joining one fragment or two."""
        # The word alone is a fragment with two ends. Each fragment that it joins replaces one of
        # them with its own far end. At an end of the ladder, one is anchored and stays.
        own_end = ANCHORED if self._is_ladder_end else self._outlook
        yield (), (own_end, self._outlook), 1
        offers = [(touched, far, copies) for touched, copies in present for far in touched.far_ends]
        for number, (touched, far, copies) in enumerate(offers):
            yield (touched,), (own_end, far), copies
            if self._is_ladder_end:
                continue
            # Joining both ends of one fragment would close a loop, so two of a kind must be two
            # different fragments.
            if copies > 1:
                yield (touched, touched), (far, far), copies * (copies - 1) // 2
            for second, second_far, second_copies in offers[number + 1 :]:
                partners = second_copies - 1 if second is touched else second_copies
                if partners:
                    yield (touched, second), (far, second_far), copies * partners
