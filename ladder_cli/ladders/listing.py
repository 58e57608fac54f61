"""Select words from a list: by pattern, by length, and by distance from a word."""

from collections.abc import Iterable

from ladder_cli.search.budget import Budget
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.patterns import WordPattern


def matching_words(lexicon: Lexicon, *, pattern: str, letters: int | None) -> list[str]:
    """Return, sorted, the usable words that fit a pattern and have so many `letters`, if given."""
    wanted = WordPattern(pattern, lexicon)
    only_length = wanted.length if letters is None else letters
    lengths = lexicon.listed.lengths() if only_length is None else [only_length]
    words = (word for length in lengths for word in lexicon.listed.words(length))
    return _usable_matches(words, wanted, lexicon)


def matching_rings(
    lexicon: Lexicon, *, word: str, pattern: str, letters: int | None, budget: Budget
) -> list[list[str]]:
    """Return the matching words at 0, 1, 2, ... moves from a word, which need not be listed."""
    wanted = WordPattern(pattern, lexicon)
    centre = lexicon.parse(word)
    if centre in lexicon.avoided:
        return []
    rings = []
    for ring in lexicon.rings(centre, budget):
        words = [other for other in ring if other in lexicon.listed]
        if letters is not None:
            words = [other for other in words if len(other) == letters]
        rings.append(_usable_matches(words, wanted, lexicon))
    return rings


def _usable_matches(words: Iterable[str], pattern: WordPattern, lexicon: Lexicon) -> list[str]:
    usable = set(filter(pattern.matches, words)) - lexicon.avoided
    return sorted(map(lexicon.spell, usable))
