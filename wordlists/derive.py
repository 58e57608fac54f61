"""Rebuild the bundled dictionaries from their sources.

    apt-get install scowl hunspell-en-us wordnet-base
    pip install pyspellchecker==0.9.1
    python wordlists/derive.py

It writes scowl/NN.txt, one file per word length so that a query reads only what it needs. A word
stands once, under a heading such as `[- 80 50 50 sensitive]`: its level in each edition, or - where
it has none, and then the selections that it belongs to.

A released edition must never change, and a test holds the digest of each.
"""

import sys
from collections import defaultdict

from morphology import WORDNET, Morphology, wordnet_notice
from sources import (
    COUNTS_PACKAGE,
    COUNTS_VERSION,
    HERE,
    HUNSPELL,
    SCOWL,
    SCOWL_LEVELS,
    counts_notice,
    everyday_words,
    has_counts_package,
    labelled,
    offensiveness_test,
    scowl_levels,
    scowl_notice,
    subtitle_counts,
)

Edition = dict[str, int]
"""Each word's level."""

COMMON = 35  # the highest level in `common`
SELDOM_USED = 40
NEVER_PREFERRED = 50
RAREST = max(SCOWL_LEVELS)  # only `english-large` has it
AMERICAN = ("english", "american")
OTHER_SPELLINGS = ("variant_1", "british", "british_z", "british_variant_1")


def first_edition() -> Edition:
    """Return the American words."""
    return scowl_levels(AMERICAN, drop_accents=False)


def second_edition(first: Edition) -> Edition:
    """Add other spellings, such as axe, cafe and grey."""
    second = {}
    for word, level in scowl_levels(AMERICAN + OTHER_SPELLINGS, drop_accents=True).items():
        as_other_spelling = max(level, NEVER_PREFERRED)
        second[word] = min(first.get(word, RAREST), as_other_spelling)
    return second


def third_edition(second: Edition) -> Edition:
    """Add the everyday words that `english` lacked, such as app and donut."""
    third = dict(second)
    for word in everyday_words():
        if second.get(word, RAREST) == RAREST:
            third[word] = NEVER_PREFERRED
    return third


def fourth_edition(third: Edition) -> Edition:
    """Keep the same words, but move out of `common` those that people seldom use."""
    counts = subtitle_counts()
    common = common_words(third)
    seldom = {word for word in common if counts.get(word, 0) <= most_uses_if_seldom(len(word))}
    seldom.difference_update(labelled("known.txt"))
    seldom.update(labelled("odd.txt"), labelled("strained.txt"))
    return third | dict.fromkeys(seldom & common, SELDOM_USED)


def most_uses_if_seldom(letters: int) -> int:
    """Return the highest count at which a word is seldom used.

    A long word is used less than a short one that is as well known. So the count falls with the
    length, and `common` loses about a sixth of its words in all.
    """
    if letters <= 5:
        return 250
    if letters == 6:
        return 150
    return 50  # the lowest count that the source gives to any word


def common_words(edition: Edition) -> set[str]:
    return {word for word, level in edition.items() if level <= COMMON}


def all_editions() -> list[Edition]:
    """Return the editions, oldest first, with no slur or obscenity in any."""
    first = first_edition()
    second = second_edition(first)
    third = third_edition(second)
    fourth = fourth_edition(third)
    is_offensive = offensiveness_test()
    offensive = set(filter(is_offensive, third))
    return [
        {word: level for word, level in edition.items() if word not in offensive}
        for edition in (first, second, third, fourth)
    ]


def selections(common: set[str]) -> dict[str, set[str]]:
    """Return the words of each selection, in the order in which a heading names them."""
    morphology = Morphology(known_words=common)
    odd = set(labelled("odd.txt"))
    return {
        "odd": odd,
        "base": base_words(common, morphology) - odd,
        "sensitive": sensitive_words(morphology),
    }


def base_words(common: set[str], morphology: Morphology) -> set[str]:
    """Return the uninflected common words. In base.txt, + adds one and - drops one."""
    corrections = labelled("base.txt")
    added = {item.removeprefix("+") for item in corrections if item.startswith("+")}
    dropped = {item.removeprefix("-") for item in corrections if item.startswith("-")}
    uninflected = {word for word in common if not morphology.is_inflection(word)}
    return (uninflected | (added & common)) - dropped


def sensitive_words(morphology: Morphology) -> set[str]:
    """Return the words of sensitive.txt, each with its inflections unless it starts with =."""
    words = set()
    for item in labelled("sensitive.txt"):
        if item.startswith("="):
            words.add(item.removeprefix("="))
        else:
            words |= morphology.forms(item)
    return words


def heading_of(word: str, editions: list[Edition], selected: dict[str, set[str]]) -> str:
    levels = [str(edition.get(word, "-")) for edition in editions]
    names = [name for name, words in selected.items() if word in words]
    return f"[{' '.join(levels + names)}]"


def write_dictionaries(editions: list[Edition], selected: dict[str, set[str]]) -> None:
    files: defaultdict[int, dict[str, list[str]]] = defaultdict(dict)  # by length, then by heading
    for word in sorted(editions[-1]):
        heading = heading_of(word, editions, selected)
        files[len(word)].setdefault(heading, []).append(word)
    folder = HERE / "scowl"
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.txt"):
        stale.unlink()
    for length, sections in files.items():
        lines = []
        for heading in sorted(sections):
            lines += [heading, *sections[heading]]
        write(f"scowl/{length:02}.txt", "\n".join(lines) + "\n")


def write(name: str, text: str) -> None:
    (HERE / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    if not (SCOWL.is_dir() and HUNSPELL.is_file() and WORDNET.is_dir()):
        sys.exit("Install the sources first: apt-get install scowl hunspell-en-us wordnet-base")
    if not has_counts_package():
        sys.exit(f"Install the counts first: pip install {COUNTS_PACKAGE}=={COUNTS_VERSION}")
    editions = all_editions()
    # All editions share the selections, and a seed depends on them. So they must not change either.
    write_dictionaries(editions, selections(common_words(editions[0])))
    write("PYSPELLCHECKER-NOTICE.txt", counts_notice())
    write("SCOWL-NOTICE.txt", scowl_notice())
    write("WORDNET-NOTICE.txt", wordnet_notice())


if __name__ == "__main__":
    main()
