"""The states of the frontier count, and what adding one word does to them.

`frontier.py` defines fragments, outlooks and weights. Here a state is one integer with a small
counter for each kind of fragment. A word affects only the kinds with an end next to it, so its
effect is worked out once for each value of those counters and then applied by addition.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ladder_cli.ladders.count.graph import START, TARGET

Kind = tuple[int, int]  # the outlooks of a fragment's two ends, as bit sets of words

Effect = tuple[list[tuple[int, int]], int]
"""What can be added to a state, each with its ways; and the ways to finish a ladder instead."""

SALT_BITS = 72

_ANCHORED = 0
_STRANDED = -1  # an end that must join a later word, and is next to none
_TIGHT_OUTLOOK = 4  # larger sets of words hardly ever run out of room


def _unit(place: int) -> int:
    """One in the counter at `place`, plus a salt in the low bits.

    The salt means nothing. Python hashes an integer by folding it to 61 bits, under which
    these sparse states would often collide without it.
    """
    return (1 << place) + pow(3, place, (1 << 53) - 111)


class Counters(dict[Kind, int]):
    """What one fragment of each kind adds to a state, or 0 if it can never be completed."""

    def __init__(self, most: int) -> None:
        # Fragments of a kind are all next to one word, so they never outnumber its neighbours.
        self.width = most.bit_length()
        self._places: dict[Kind, int] = {}
        self._free: list[int] = []
        self._fresh = count(SALT_BITS, self.width)

    def __missing__(self, ends: Kind) -> int:
        kind = min(ends), max(ends)
        if _STRANDED in kind:
            return 0
        if kind not in self._places:
            self._places[kind] = self._free.pop() if self._free else next(self._fresh)
        self[ends] = _unit(self._places[kind])
        return self[ends]

    def retire(self, word: int) -> dict[int, Kind]:
        """Take out the kinds with an end next to this word, and say where they were counted.

        No later state holds them, so their places are reused, which keeps states short.
        """
        kinds = [kind for kind in self._places if (kind[0] | kind[1]) >> word & 1]
        retired = {self._places.pop(kind): kind for kind in kinds}
        self._free = sorted([*self._free, *retired], reverse=True)
        self.clear()
        return retired


class _Room(dict[Kind, int]):
    """What each kind of fragment demands of small sets of later words; too much is hopeless.

    A set of k words can take at most 2k ends. It can take both ends of at most k - 1 fragments,
    or they would close a loop. Each demand has a field in one integer, primed so that going over
    carries into a bit of `exceeded`.
    """

    def __init__(self, outlooks: set[int], counter_width: int) -> None:
        self._sets = [words for words in outlooks if 0 < words.bit_count() <= _TIGHT_OUTLOOK]
        self._width = counter_width + _TIGHT_OUTLOOK.bit_length() + 2
        self.unused = self.exceeded = 0
        top = 1 << (self._width - 1)
        for i, words in enumerate(self._sets):
            size = words.bit_count()
            for field, most in enumerate((2 * size, size - 1), 2 * i):
                self.unused += (top - 1 - most) << (field * self._width)
                self.exceeded += top << (field * self._width)

    def __missing__(self, ends: Kind) -> int:
        demand = 0
        for i, words in enumerate(self._sets):
            inside = sum(end > 0 and end & words == end for end in ends)
            both_fields = inside + ((inside == 2) << self._width)
            demand += both_fields << (2 * i * self._width)
        self[ends] = demand
        return demand


class _Fragment(NamedTuple):
    """A kind of fragment with an end next to the word being added."""

    far_ends: list[int]  # for each end that can join the word, the outlook left at the other
    unit: int  # what it adds to the next state if it doesn't join; 0 if it would be stranded
    change: int  # that, less what it adds to this state
    doublings: int  # 1 if not joining makes its two outlooks the same
    demand: int  # what it asks of the later words if it doesn't join


class Step(dict[int, Effect]):
    """The effect of adding one word, for each value of the counters that it touches."""

    def __init__(self, word: int, outlook: int, counters: Counters, bits_per_word: int) -> None:
        self._bit, self._counters, self._bits_per_word = 1 << word, counters, bits_per_word
        self._is_ladder_end = word in (START, TARGET)
        self._outlook = outlook or _STRANDED
        self._full = (1 << counters.width) - 1
        kinds = counters.retire(word)
        outlooks = {end & ~self._bit for kind in kinds.values() for end in kind} | {outlook}
        self._room = _Room(outlooks, counters.width)
        self._fragments = {place: self._fragment(place, kind) for place, kind in kinds.items()}
        self.touched = sum(self._full << place for place in self._fragments)

    def _fragment(self, place: int, kind: Kind) -> _Fragment:
        bit = self._bit
        a, b = (_STRANDED if end == bit else end & ~bit for end in kind)
        far_ends = [far for near, far in dict.fromkeys(((kind[0], b), (kind[1], a))) if near & bit]
        doublings = a == b and kind[0] != kind[1]
        unit = self._counters[a, b]
        return _Fragment(far_ends, unit, unit - _unit(place), doublings, self._room[a, b])

    def __missing__(self, part: int) -> Effect:
        present = [
            (fragment, copies)
            for place, fragment in self._fragments.items()
            if (copies := part >> place & self._full)
        ]
        # First let every fragment pass the word by; each use of the word then takes some back.
        passed = doublings = stranded = fragments = 0
        room, demand = self._room, self._room.unused
        for fragment, copies in present:
            passed += copies * fragment.change
            doublings += copies * fragment.doublings
            stranded += 0 if fragment.unit else copies
            fragments += copies
            demand += copies * fragment.demand
        outcomes: dict[int, int] = {}
        finishes = 0
        if not (stranded or self._is_ladder_end or demand & room.exceeded):
            outcomes[passed] = 1 << doublings
        if stranded > 2:  # this word is their last chance, and it can take only two ends
            return self.setdefault(part, ([], 0))
        for joined, a, b, ways in self._uses(present):
            state, shift, still_stranded = passed, doublings + self._bits_per_word, stranded
            asked = demand + room[a, b]
            for fragment in joined:
                state -= fragment.unit
                shift -= fragment.doublings
                still_stranded -= not fragment.unit
                asked -= fragment.demand
            if still_stranded or asked & room.exceeded:
                continue
            if a == b == _ANCHORED:  # a whole ladder, provided that no fragment is left over
                finishes += ways << shift if len(joined) == fragments else 0
            elif unit := self._counters[a, b]:
                shift += a == b and bool(joined)  # two end words have come to share an outlook
                outcomes[state + unit] = outcomes.get(state + unit, 0) + (ways << shift)
        self[part] = effect = list(outcomes.items()), finishes
        return effect

    def _uses(
        self, present: list[tuple[_Fragment, int]]
    ) -> Iterator[tuple[tuple[_Fragment, ...], int, int, int]]:
        """Ways onto a ladder: the fragments joined, the outlooks of the result, and how many."""
        ends = [(each, far, copies) for each, copies in present for far in each.far_ends]
        # The word alone is a fragment; each end that it joins replaces one of its own two.
        own = _ANCHORED if self._is_ladder_end else self._outlook
        yield (), own, self._outlook, 1
        for i, (fragment, far, copies) in enumerate(ends):
            yield (fragment,), own, far, copies
            if self._is_ladder_end:
                continue
            # Joining both ends of one fragment would close a loop, so two of a kind need two.
            if copies > 1:
                yield (fragment, fragment), far, far, copies * (copies - 1) // 2
            for other, other_far, others in ends[i + 1 :]:
                if ways := copies * (others - (other is fragment)):
                    yield (fragment, other), far, other_far, ways
