"""The costs that `minimise` can use in place of moves: unfamiliar words, or alphabet distance."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ladder_cli.messages import InputError, quoted, series
from ladder_cli.search.problem import Prices
from ladder_cli.words.lexicon import Lexicon

MEASURES = ("moves", "unfamiliar", "alphabet")

_MOST_MOVES_REMEMBERED = 200  # a word with more neighbours is not cached, to save memory
_PRICE_OF_A_UNIT = 2**32  # more than the moves of any ladder, so they only ever settle a tie


def require_measurable(minimise: str, lexicon: Lexicon) -> None:
    """Refuse a measure that means nothing on this list or under its rules."""
    if minimise not in MEASURES:
        raise InputError(f"{quoted(minimise)} can't be minimised. Use {series(MEASURES)}.")
    if minimise == "unfamiliar" and lexicon.familiar is None:
        raise InputError(
            f"Nothing says which words of {lexicon.listed.source} are familiar. "
            'Name them with `familiar`, as in `familiar="common"`.'
        )
    if minimise == "alphabet" and lexicon.rules.has_extra_moves:
        raise InputError(
            '`minimise="alphabet"` measures how far one letter changes, so it cannot price the '
            "moves that `allow` adds. Drop `allow`."
        )
    if minimise == "alphabet" and not lexicon.spelling.is_usual:
        raise InputError(
            '`minimise="alphabet"` measures the distance between single characters, so it cannot '
            "use the letters that `alphabet` defines. Drop `alphabet`."
        )


def move_cost(minimise: str, lexicon: Lexicon, goal: str) -> Callable[[str, str], int]:
    """Return what each move costs on the way to a goal. The goal itself is never unfamiliar."""

    def enters_unfamiliar_word(before: str, after: str) -> int:
        return int(after != goal and lexicon.is_unfamiliar(after))

    if minimise == "unfamiliar":
        return enters_unfamiliar_word
    return _letters_apart


def shared_prices(
    minimise: str, lexicon: Lexicon, neighbours: Callable[[str], Sequence[str]]
) -> Prices:
    """Return prices that hold for any ends, so the lexicon can remember them for later ladders."""
    remembered = lexicon.prices.setdefault(minimise, {})

    def prices_from(word: str) -> Iterable[tuple[str, int]]:
        prices: Iterable[tuple[str, int]] | None = remembered.get(word)
        if prices is None:
            near = neighbours(word)
            costs = _costs_either_way(minimise, lexicon, word, near)
            prices = dict(zip(near, map(_price, costs), strict=True)).items()
            if len(near) <= _MOST_MOVES_REMEMBERED:
                remembered[word] = prices
        return prices

    return prices_from


def _costs_either_way(minimise: str, lexicon: Lexicon, word: str, near: Sequence[str]) -> list[int]:
    """Return the cost of each move from a word, such that it is the same backward.

    So an unfamiliar word counts both on the way in and on the way out. That doubles the cost of
    every word between the ends, which leaves the order of the ladders as it is.
    """
    if minimise == "alphabet":
        return [_letters_apart(word, other) for other in near]
    is_unfamiliar = lexicon.is_unfamiliar
    own_cost = int(is_unfamiliar(word))
    return [own_cost + is_unfamiliar(other) for other in near]


@cache  # one object for each price keeps the tables small enough for the processor's cache
def _price(cost: int) -> int:
    """Return the price of one move: first its cost, and then one for being a move."""
    return cost * _PRICE_OF_A_UNIT + 1


def _letters_apart(word: str, other: str) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(word, other, strict=True) if a != b)
