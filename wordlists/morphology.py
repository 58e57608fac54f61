"""Which English words are inflections of which, from Debian's `wordnet-base` package."""

import re
from collections import Counter, defaultdict
from pathlib import Path

WORDNET = Path("/usr/share/wordnet")

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_SUFFIXES = {"noun": ("s",), "verb": ("s", "ed", "ing"), "adj": ("er", "est"), "adv": ()}
_RARELY = 20  # a word used this many times less than what it inflects is taken for the inflection


def suffixed(word: str, suffix: str) -> str:
    """Return a word with a regular ending, but for a doubled consonant."""
    if re.search("[^aeiou]y$", word) and suffix != "ing":
        return word[:-1] + ("ies" if suffix == "s" else "i" + suffix)
    if suffix == "s":
        return word + ("es" if re.search("(s|x|z|ch|sh)$", word) else "s")
    keeps_e = suffix == "ing" and word.endswith(("ee", "oe", "ye"))
    return (word if keeps_e else word.removesuffix("e")) + suffix


def regular_forms(word: str, suffixes: tuple[str, ...]) -> set[str]:
    """Return a word with each ending. One like `stab` doubles its last letter before a vowel."""
    must_double = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word)
    may_double = re.search("[^aeiou][aeiou][^aeiouwxy]$", word)
    single = {suffixed(word, end) for end in suffixes if end == "s" or not must_double}
    return single | {word + word[-1] + end for end in suffixes if end != "s" and may_double}


class Morphology:
    def __init__(self, words: set[str]) -> None:
        """`words` are those that people know, since only they count as the source of another."""
        self._words = words
        self._lemmas = {part: {row[0] for row in _rows(f"index.{part}")} for part in _SUFFIXES}
        self._uses: Counter[tuple[str, str]] = Counter()
        for key, _, count in _rows("cntlist.rev"):
            lemma, _, sense = key.partition("%")
            self._uses[lemma, _PARTS[sense[0]]] += int(count)
        self._irregular: defaultdict[str, set[str]] = defaultdict(set)
        self._sources: defaultdict[str, set[tuple[str, str]]] = defaultdict(set)
        for part, suffixes in _SUFFIXES.items():
            for lemma in self._lemmas[part] & words:
                for form in regular_forms(lemma, suffixes):
                    self._sources[form].add((lemma, part))
            for form, *lemmas in _rows(f"{part}.exc"):
                # A form listed as its own lemma, such as "seed", only looks inflected.
                self._sources[form] = {each for each in self._sources[form] if each[1] != part}
                self._sources[form] |= {(lemma, part) for lemma in words & set(lemmas) - {form}}
                for lemma in lemmas if part in ("noun", "verb") else ():
                    self._irregular[lemma].add(form)

    def forms(self, word: str) -> set[str]:
        """Return a word with all that could be its plurals and tenses, real words or not."""
        is_only_noun = word in self._lemmas["noun"] and word not in self._lemmas["verb"]
        endings = _SUFFIXES["noun" if is_only_noun else "verb"]
        return {word, *regular_forms(word, endings), *self._irregular[word]}

    def is_inflection(self, word: str) -> bool:
        """Tell whether a word is mainly a plural, a tense or a comparison of another."""
        sources = self._sources[word]
        if not any(word in lemmas for lemmas in self._lemmas.values()):
            stems = {word[:-cut] + end for cut in (1, 2, 3, 4) for end in ("", "e", "y")}
            endings = ("s", "ed", "ing", "est")
            return bool(sources) or any(
                word in regular_forms(s, endings) for s in stems & self._words if len(s) > 2
            )
        if not sources:
            return False
        if word.endswith(("s", "ed")) and any(word[:2] == lemma[:2] for lemma, _ in sources):
            return True  # such as "arms" or "tired": a sense of its own does not hide the ending
        own = self._uses[word, "noun"] + self._uses[word, "verb"]
        theirs = sum(self._uses[source] for source in sources)
        return own * (1 if word.endswith("ing") else _RARELY) <= theirs


def notice() -> str:
    """Return WordNet's licence, which heads each of its files."""
    lines = (WORDNET / "data.noun").read_text("ascii").splitlines()
    return "".join(re.sub(r"^ +\d+ ", "", line).rstrip() + "\n" for line in lines if line[0] == " ")


def _rows(name: str) -> list[list[str]]:
    lines = (WORDNET / name).read_text("ascii").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]
