"""What a reader calls each jug."""

from collections.abc import Sequence

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def jug_names(capacities: Sequence[int]) -> list[str]:
    """Name each jug by its capacity. Equal ones are told apart by their order.

    >>> jug_names([5, 3, 5])
    ['1st 5', '3', '2nd 5']
    """
    names = []
    for jug, capacity in enumerate(capacities):
        if capacities.count(capacity) == 1:
            names.append(str(capacity))
        else:
            earlier = capacities[:jug].count(capacity)
            names.append(f"{_ordinal(earlier + 1)} {capacity}")
    return names


def _ordinal(number: int) -> str:
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return f"{number}{_ORDINAL_ENDINGS.get(number % 10, 'th')}"
