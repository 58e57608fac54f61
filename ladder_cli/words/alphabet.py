"""A game's own letters, such as a-z,ñ,ll.

The rest of the program takes each character of a word for one letter. So a *long letter*, one of
several characters, stands in a word as a *code*: a character that Unicode leaves to private use.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from threading import Lock

from ladder_cli.messages import InputError, quoted
from ladder_cli.words.spelling import Spelling, canonical, composed, is_digits, is_letters, is_mark

_FINAL_TO_ORDINARY = str.maketrans("ςךםןףץ", "σכמנפצ")  # forms that only end a word
_CODES = range(0xF0000, 0x10FFFE)
_LONGEST_LETTER = 5  # in characters
_LONGEST_LONE_LETTER = 2  # a longer sole item, such as acgt, was probably meant as a,c,g,t

# Threads may share a spelling, and two new letters must never get the same code. The lock is not
# the spelling's own, since a lock can't be pickled.
_GIVING_CODES = Lock()


def spelling_of(text: str) -> Spelling:
    """Return the spelling that `clusters`, or a list such as a-z,ñ,ll, describes."""
    typed_items = [composed(item.strip()) for item in text.split(",")]
    items = [canonical(item) for item in typed_items]
    if items == ["clusters"]:
        return _ClusterSpelling()
    letters = {letter for item in items for letter in _letters_of(item)}
    _require_commas(letters)
    if _has_both_capital_is(typed_items):
        letters.add("ı")
    return _ListedSpelling(name=text, letters=letters)


def _letters_of(item: str) -> list[str]:
    """Return the letters for what stands between two commas."""
    if item == "clusters":
        raise InputError('`alphabet="clusters"` takes every letter as it comes. Give it alone.')
    if _is_letter(item):
        return [item]
    first, _, last = item.partition("-")
    if len(first) == len(last) == 1 and _is_letter(first) and _is_letter(last):
        return letters_from(first, last)
    raise InputError(
        f"{quoted(item)} in `alphabet` is not a letter or a range. "
        "Write them with commas between, like a-z,ñ,ch, or write clusters."
    )


def letters_from(first: str, last: str) -> list[str]:
    """Return a range. One such as α-ω passes over the final forms that happen to lie in it."""
    if first > last:
        raise InputError(f"The range '{first}-{last}' runs backward. Write {last}-{first}.")
    code_points = range(ord(first), ord(last) + 1)
    characters = [chr(point) for point in code_points if point not in _FINAL_TO_ORDINARY]
    return [character for character in characters if _is_letter(character)]


def _is_letter(text: str) -> bool:
    return is_letters(text) or is_digits(text) or (len(text) == 1 and is_mark(text))


def _require_commas(letters: set[str]) -> None:
    limit = _LONGEST_LONE_LETTER if len(letters) == 1 else _LONGEST_LETTER
    too_long = sorted(letter for letter in letters if len(letter) > limit)
    if too_long:
        raise InputError(
            f"{quoted(too_long[0])} in `alphabet` is too long to be one letter. "
            "Put commas between the letters."
        )


def _has_both_capital_is(typed_items: list[str]) -> bool:
    """Tell whether I and İ are both listed, as in Turkish, where the small form of I is ı."""
    has_plain_i = any(item.isupper() and item[0] <= "I" <= item[-1] for item in typed_items)
    return has_plain_i and "İ" in typed_items


class _CodedSpelling(Spelling):
    """A spelling that may have long letters."""

    is_usual = False

    def __init__(self, name: str) -> None:
        self._name = name
        self._code_of: dict[str, str] = {}
        self._letter_of: dict[int, str] = {}  # by the code's number, as `str.translate` wants

    def parse(self, text: str) -> str:
        super().parse(text)  # which refuses what is no word in any spelling
        word = self._respell_one(self.lowered(text.strip()))
        if not word:
            raise InputError(
                f"{quoted(text)} can't be spelled in {quoted(self._name)}. "
                "Check it, or add its letters to `alphabet`."
            )
        return word

    def spell(self, word: str) -> str:
        return word.translate(self._letter_of)

    def letters(self, word: str) -> Sequence[str]:
        coded = self._respell_one(self.spell(word))
        return [self.spell(letter) for letter in coded]

    def long_letters_from(self, first: str, last: str) -> str:
        with _GIVING_CODES:
            codes = [code for letter, code in self._code_of.items() if first <= letter[0] <= last]
        return "".join(codes)

    def _respell_one(self, text: str) -> str:
        return self.respell([text])[0]

    def _encode(self, text: str, long_letter: str) -> str:
        """Replace each match of the pattern `long_letter` by its code."""
        self._give_codes(set(re.findall(long_letter, text)))
        return re.sub(long_letter, lambda found: self._code_of[found[0]], text)

    def _give_codes(self, letters: set[str]) -> None:
        """New letters get their codes in sorted order, so the order of a list can't matter."""
        with _GIVING_CODES:
            new_letters = sorted(letters.difference(self._code_of))
            free_codes = _CODES[len(self._code_of) :]
            if len(new_letters) > len(free_codes):
                raise InputError(f"There are over {len(_CODES):,} long letters. Drop `alphabet`.")
            for letter, code in zip(new_letters, free_codes, strict=False):
                self._letter_of[code] = letter
                self._code_of[letter] = chr(code)


class _ClusterSpelling(_CodedSpelling):
    """A character and the combining marks after it make one letter."""

    def __init__(self) -> None:
        super().__init__(name="clusters")

    def learn(self, groups: Iterable[Iterable[str]]) -> None:
        clusters: set[str] = set()
        for words in groups:
            text = "\n".join(words)
            clusters.update(re.findall(_cluster_pattern(text), text))
        self.respell(list(clusters))

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        if not texts:
            return []
        lines = "\n".join(texts).translate(_FINAL_TO_ORDINARY)
        return self._encode(lines, _cluster_pattern(lines)).split("\n")


def _cluster_pattern(text: str) -> str:
    """Return a pattern for a letter with some of a text's marks after it."""
    marks = "".join(sorted(filter(is_mark, set(text))))
    return f".[\0{marks}]+"  # no word has a NUL, but it keeps the brackets from being empty


class _ListedSpelling(_CodedSpelling):
    """Only the listed letters are used, and the longest match wins: ll before l."""

    def __init__(self, name: str, letters: set[str]) -> None:
        super().__init__(name)
        long_letters = {letter for letter in letters if len(letter) > 1}
        self._short_letters = letters - long_letters
        self._long_letter_pattern = "|".join(sorted(long_letters, key=len, reverse=True))
        self._has_dotless_i = "ı" in letters
        self._nearest = _NearestListed(set("".join(letters)))
        self._give_codes(long_letters)

    def lowered(self, text: str) -> str:
        if self._has_dotless_i:
            text = composed(text).replace("I", "ı")
        return canonical(text)

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        if not texts:
            return []
        lines = "\n".join(texts).translate(self._nearest)
        if self._long_letter_pattern:
            lines = self._encode(lines, self._long_letter_pattern)
        unlisted = set(lines).difference(self._short_letters, self._code_of.values(), "\n")
        if unlisted:
            line_with_one = f"(?m)^.*[{re.escape(''.join(unlisted))}].*"
            lines = re.sub(line_with_one, "", lines)
        return lines.split("\n")


class _NearestListed(dict[int, str]):
    """A table for `str.translate`: a character loses as few accents as make it a listed one.

    An unlisted accent that stands by itself is dropped. Any other unlisted character stays.
    """

    def __init__(self, listed: set[str]) -> None:
        self._listed = listed

    def __missing__(self, code_point: int) -> str:
        self[code_point] = self._nearest_to(chr(code_point))
        return self[code_point]

    def _nearest_to(self, character: str) -> str:
        for form in _ever_plainer(character):
            if form in self._listed:
                return form
        return "" if is_mark(character) else character


def _ever_plainer(character: str) -> Iterator[str]:
    """Yield a character, then itself with ever fewer accents, and last its ordinary form."""
    yield character
    base, *marks = list(unicodedata.normalize("NFD", character))
    if all(map(is_mark, marks)):  # the parts of a Korean syllable are no accents
        for number_kept in range(len(marks), -1, -1):
            for kept in combinations(marks, number_kept):
                yield composed(base + "".join(kept))
    yield base.translate(_FINAL_TO_ORDINARY)
