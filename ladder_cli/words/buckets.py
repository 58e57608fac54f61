"""File words in buckets, so that their neighbours are found with no word compared with another."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from ladder_cli.search.budget import Budget
from ladder_cli.words.rules import Rules

WordIndex = dict[str, list[str]]
"""Buckets of words, each under what its words have in common."""


def by_wildcards(words: Iterable[str], budget: Budget) -> WordIndex:
    """File each word under each of its patterns: lamp under *amp, l*mp, la*p and lam*."""
    index = defaultdict(list)
    for word in budget.paced(words):
        for place in range(len(word)):
            index[f"{word[:place]}*{word[place + 1 :]}"].append(word)
    return index


def by_sorted_letters(words: Iterable[str], *, drop_one: bool, budget: Budget) -> WordIndex:
    """File each word under its `sorted_letters`."""
    index = defaultdict(list)
    for word in budget.paced(words):
        for key in sorted_letters(word, drop_one=drop_one):
            index[key].append(word)
    return index


def sorted_letters(word: str, *, drop_one: bool) -> Iterable[str]:
    """Return a word's letters in order: almp for lamp or, to `drop_one`, alm, alp, amp and lmp."""
    letters = "".join(sorted(word))
    if drop_one:
        return {letters[:place] + letters[place + 1 :] for place in range(len(letters))}
    return (letters,)


def moves_fit_buckets(rules: Rules) -> bool:
    """Tell whether `neighbour_buckets` knows every move of these rules."""
    other_rules = rules._replace(add_drop=False, anagram=False)
    return not other_rules.has_extra_moves


def neighbour_buckets(words: Collection[str], rules: Rules, budget: Budget) -> Iterator[list[str]]:
    """Yield buckets whose words are all neighbours, until every move has been in one.

    It files the words by one place at a time, to save memory. Each filing counts as a probe.
    """
    by_length = defaultdict(list)
    for word in budget.paced(words):
        by_length[len(word)].append(word)
    shorter_words = words if rules.add_drop else ()
    for length, equally_long in by_length.items():
        for place in range(length):
            budget.tally("probes", len(equally_long))
            yield from _buckets_at(place, budget.paced(equally_long), shorter_words)
    if rules.anagram:
        yield from by_sorted_letters(words, drop_one=False, budget=budget).values()


def _buckets_at(
    place: int, words: Iterable[str], shorter_words: Collection[str]
) -> Iterable[list[str]]:
    """Return the buckets of two or more words that differ only in one place.

    What is left of them without that place joins them, if it is one of the `shorter_words`.
    """
    # Most words would be alone in their bucket, so a list is made only for a second word.
    first_with: dict[str, str] = {}
    buckets: WordIndex = {}
    for word in words:
        rest = word[:place] + word[place + 1 :]
        first = first_with.setdefault(rest, word)
        if first is not word:
            buckets.setdefault(rest, [first]).append(word)
    if shorter_words:
        for rest in filter(shorter_words.__contains__, first_with):
            buckets.setdefault(rest, [first_with[rest]]).append(rest)
    return buckets.values()
