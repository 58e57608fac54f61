"""Which English words are inflections of which, from Debian's `wordnet-base` package.

A *lemma* is a word as a dictionary lists it, such as "run". Its *inflections* are its plurals,
tenses and comparisons, such as "runs" and "ran". A *part* is a part of speech.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

WORDNET = Path("/usr/share/wordnet")

_PART_NUMBERED = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_SUFFIXES = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est"), "adv": ()}
_TELLTALE_SUFFIXES = ("s", "ed", "ing", "est")  # not "er", which also makes nouns
_LONGEST_ENDING = 4  # as in "stabbing"
_SHORTEST_STEM = 3
_RARELY = 20  # a word used this many times less than its lemma is taken for the inflection


class Lemma(NamedTuple):
    word: str
    part: str


def suffixed(word: str, suffix: str) -> str:
    """Return a word with a regular ending. It never doubles a consonant."""
    if re.search("[^aeiou]y$", word) and suffix != "ing":
        return word[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if suffix == "ing" and word.endswith(("ee", "oe", "ye")):
        return word + suffix
    return word.removesuffix("e") + suffix


def regular_forms(word: str, suffixes: Iterable[str]) -> set[str]:
    """Return a word with each ending. Before a vowel, "stab" doubles its b and "level" may."""
    must_double = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    may_double = re.search("[^aeiou][aeiou][^aeiouwxy]$", word)
    forms = set()
    for suffix in suffixes:
        if suffix == "s" or not must_double:
            forms.add(suffixed(word, suffix))
        if suffix != "s" and may_double:
            forms.add(word + word[-1] + suffix)
    return forms


class Morphology:
    """The inflections of the `known_words`. A word that nobody knows is the lemma of no other."""

    def __init__(self, known_words: set[str]) -> None:
        self._known_words = known_words
        self._words_of_part = {part: _words_of(part) for part in _SUFFIXES}
        self._uses = _uses_in_tagged_texts()
        self._lemmas_of: defaultdict[str, set[Lemma]] = defaultdict(set)
        self._irregular_forms: defaultdict[str, set[str]] = defaultdict(set)
        for part in _SUFFIXES:
            self._learn_regular_forms(part)
            self._learn_exceptions(part)

    def forms(self, word: str) -> set[str]:
        """Return a word with all that could be its plurals and tenses, real words or not."""
        is_noun = word in self._words_of_part["noun"]
        is_verb = word in self._words_of_part["verb"]
        suffixes = _SUFFIXES["noun" if is_noun and not is_verb else "verb"]
        return {word} | regular_forms(word, suffixes) | self._irregular_forms[word]

    def is_inflection(self, word: str) -> bool:
        """Tell whether a word is mainly a plural, a tense or a comparison of another."""
        lemmas = self._lemmas_of[word]
        has_own_sense = any(word in words for words in self._words_of_part.values())
        if not has_own_sense:
            return bool(lemmas) or self._looks_inflected(word)
        if not lemmas:
            return False
        is_regular = any(word[:2] == lemma.word[:2] for lemma in lemmas)
        if is_regular and word.endswith(("s", "ed")):
            return True  # such as "arms" or "tired": a sense of its own does not hide the ending
        own_uses = self._uses[Lemma(word, "noun")] + self._uses[Lemma(word, "verb")]
        their_uses = sum(self._uses[lemma] for lemma in lemmas)
        if word.endswith("ing"):
            return own_uses <= their_uses
        return own_uses * _RARELY <= their_uses

    def _learn_regular_forms(self, part: str) -> None:
        for word in self._words_of_part[part] & self._known_words:
            for form in regular_forms(word, _SUFFIXES[part]):
                self._lemmas_of[form].add(Lemma(word, part))

    def _learn_exceptions(self, part: str) -> None:
        """An exception overrules the rules. A form that is its own, like "seed", has no lemma."""
        for form, *words in _rows(f"{part}.exc"):
            of_other_parts = {lemma for lemma in self._lemmas_of[form] if lemma.part != part}
            known = self._known_words.intersection(words) - {form}
            self._lemmas_of[form] = of_other_parts | {Lemma(word, part) for word in known}
            if part in ("noun", "verb"):
                for word in words:
                    self._irregular_forms[word].add(form)

    def _looks_inflected(self, word: str) -> bool:
        """Tell whether a word that WordNet lacks is a known one with a regular ending."""
        cut_short = [word[:-letters] for letters in range(1, _LONGEST_ENDING + 1)]
        stems = {start + end for start in cut_short for end in ("", "e", "y")}
        return any(
            word in regular_forms(stem, _TELLTALE_SUFFIXES)
            for stem in stems & self._known_words
            if len(stem) >= _SHORTEST_STEM
        )


def wordnet_notice() -> str:
    """Return WordNet's licence, which heads each of its files as indented, numbered lines."""
    lines = (WORDNET / "data.noun").read_text("ascii").splitlines()
    licence = [re.sub(r"^ +\d+ ", "", line) for line in lines if line.startswith(" ")]
    return "".join(line.rstrip() + "\n" for line in licence)


def _words_of(part: str) -> set[str]:
    return {word for word, *_ in _rows(f"index.{part}")}


def _uses_in_tagged_texts() -> Counter[Lemma]:
    """Sum WordNet's counts of senses. A sense is written like run%2:38:00::, where 2 is a verb."""
    uses: Counter[Lemma] = Counter()
    for sense, _, count in _rows("cntlist.rev"):
        word, _, numbers = sense.partition("%")
        uses[Lemma(word, _PART_NUMBERED[numbers[0]])] += int(count)
    return uses


def _rows(name: str) -> list[list[str]]:
    """Return the fields of each line of a file, below its licence."""
    lines = (WORDNET / name).read_text("ascii").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]
