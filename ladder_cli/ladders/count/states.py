"""How a state of the frontier count is held: as one integer.

`frontier.py` defines fragments, outlooks and states. Fragments whose ends have the same two
outlooks are of one *kind*, and a state is just how many there are of each kind. There can be
millions of states, so each is one integer with a small *counter* for each kind, at that kind's
*place* among the bits. Adding or removing a fragment is then one addition, of its kind's *unit*.
"""

from itertools import count

Kind = tuple[int, int]
"""The outlooks of a fragment's two ends. Each is a bit mask of words, ANCHORED or STRANDED."""

ANCHORED = 0  # the ladder's own start or target, which needs to join nothing
STRANDED = -1  # an end that must join a later word, and is next to none

NO_FRAGMENTS = 0  # the state before the first word

SALT_BITS = 72  # the low bits of a state, which hold no counter
_SALT_MODULUS = (1 << 53) - 111  # a prime, small enough that a state's salts never overflow


def unit_at(place: int) -> int:
    """Return what one fragment adds to a state, if its kind's counter is at this place.

    Python hashes an integer by folding it to 61 bits, under which these sparse states would often
    collide. So each unit also has a *salt* in the low bits, which means nothing and spreads them.
    """
    salt = pow(3, place, _SALT_MODULUS)
    return (1 << place) + salt


class Units(dict[Kind, int]):
    """The unit of each kind of fragment, or 0 if such a fragment can never be completed.

    A kind gets its counter when it is first looked up.
    """

    def __init__(self, most_neighbours: int) -> None:
        # Fragments of a kind are all next to one word, so they never outnumber its neighbours.
        self.counter_width = most_neighbours.bit_length()
        self._places: dict[Kind, int] = {}
        self._freed_places: list[int] = []  # the lowest last
        self._new_places = count(SALT_BITS, self.counter_width)

    def __missing__(self, ends: Kind) -> int:
        if STRANDED in ends:
            return 0
        kind = (min(ends), max(ends))  # a fragment has no direction
        if kind not in self._places:
            self._places[kind] = self._lowest_free_place()
        self[ends] = unit_at(self._places[kind])
        return self[ends]

    def retire(self, word: int) -> dict[int, Kind]:
        """Take out the kinds with an end next to this word, and return them by their places.

        Once the word is added it is in no outlook, so no later state holds those kinds. Their
        places are used again, which keeps the states short.
        """
        kinds = [(one, other) for one, other in self._places if (one | other) >> word & 1]
        retired = {self._places.pop(kind): kind for kind in kinds}
        self._freed_places = sorted([*self._freed_places, *retired], reverse=True)
        self.clear()
        return retired

    def _lowest_free_place(self) -> int:
        return self._freed_places.pop() if self._freed_places else next(self._new_places)
