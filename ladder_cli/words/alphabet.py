"""A game's own letters. One of several characters stands in a word as a private-use code."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import combinations
from threading import Lock

from ladder_cli.messages import InputError, quoted
from ladder_cli.words.spelling import Spelling, canonical, composed, is_digits, is_letters, is_mark

_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
_CODES = range(0xF0000, 0x10FFFE)
_LONGEST = 5  # characters in a letter


def spelling_of(text: str) -> Spelling:
    """Return the spelling that `clusters`, or a list such as a-z,ñ,ll, describes."""
    typed = [composed(item.strip()) for item in text.split(",")]
    items = list(map(canonical, typed))
    if items == ["clusters"]:
        return _Clusters()
    letters = {letter for item in items for letter in _letters_of(item)}
    for run in (each for each in letters if len(each) > (_LONGEST if letters - {each} else 2)):
        raise InputError(f"{quoted(run)} in `alphabet` is no letter. Put commas between letters.")
    has_capital_i = any(item[0] <= "I" <= item[-1] for item in typed if item.isupper())
    return _Listed(text, letters | {"ı"} if has_capital_i and "İ" in typed else letters)


def _letters_of(item: str) -> Iterable[str]:
    if item == "clusters":
        raise InputError('`alphabet="clusters"` takes every letter as it comes. Give it alone.')
    if _is_letter(item):
        return [item]
    if len(item) == 3 and item[1] == "-" and _is_letter(item[0]) and _is_letter(item[2]):
        if item[0] > item[2]:
            raise InputError(f"The range {quoted(item)} runs backward. Write {item[::-1]}.")
        # A range such as α-ω passes over the final forms that happen to lie in it.
        codes = (code for code in range(ord(item[0]), ord(item[2]) + 1) if code not in _FINAL_FORMS)
        return filter(_is_letter, map(chr, codes))
    fix = "Write them with commas between, like a-z,ñ,ch, or write clusters."
    raise InputError(f"{quoted(item)} in `alphabet` is not a letter or a range. {fix}")


def _is_letter(text: str) -> bool:
    return is_letters(text) or is_digits(text) or (len(text) == 1 and is_mark(text))


class _Coded(Spelling):
    is_usual = False
    name = "clusters"

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}
        self._spelled: dict[int, str] = {}
        self._coding = Lock()

    def parse(self, text: str) -> str:
        super().parse(text)
        if word := self.respell([self.lowered(text.strip())])[0]:
            return word
        fix = "Check it, or add its letters to `alphabet`."
        raise InputError(f"{quoted(text)} can't be spelled in {quoted(self.name)}. {fix}")

    def spell(self, word: str) -> str:
        return word.translate(self._spelled)

    def letters(self, word: str) -> Sequence[str]:
        return list(map(self.spell, self.respell([self.spell(word)])[0]))

    def _encode(self, text: str, pattern: str) -> str:
        """Replace each match by its code. New ones are coded sorted, so order can't matter."""
        with self._coding:
            new = sorted(set(re.findall(pattern, text)).difference(self._codes))
            if len(self._codes) + len(new) > len(_CODES):
                raise InputError(f"There are over {len(_CODES):,} long letters. Drop `alphabet`.")
            for letter, code in zip(new, _CODES[len(self._codes) :], strict=False):
                self._codes[letter], self._spelled[code] = chr(code), letter
        return re.sub(pattern, lambda found: self._codes[found[0]], text)


class _Clusters(_Coded):
    """Any letter, with the marks after it."""

    def learn(self, groups: Iterable[Iterable[str]]) -> None:
        texts = ("\n".join(words) for words in groups)
        self.respell(list({found for text in texts for found in re.findall(_cluster(text), text)}))

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        text = "\n".join(texts).translate(_FINAL_FORMS)
        text = self._encode(text, _cluster(text))
        return text.split("\n") if texts else []


def _cluster(text: str) -> str:
    """Return a pattern for a letter with some of a text's marks after it."""
    return f".[\0{''.join(sorted(filter(is_mark, set(text))))}]+"


class _Listed(_Coded):
    def __init__(self, name: str, letters: set[str]) -> None:
        super().__init__()
        self.name, self._has_dotless_i = name, "ı" in letters
        long = sorted((letter for letter in letters if len(letter) > 1), key=len, reverse=True)
        self._long, self._single = "|".join(long), letters.difference(long)
        self._nearest = _Nearest(set("".join(letters)))
        self.respell(long)  # so that their codes are in order

    def lowered(self, text: str) -> str:
        return canonical(composed(text).replace("I", "ı") if self._has_dotless_i else text)

    def respell(self, texts: Sequence[str]) -> Sequence[str]:
        text = "\n".join(texts).translate(self._nearest)
        if self._long:
            text = self._encode(text, self._long)
        if strange := set(text).difference(self._single, self._codes.values(), "\n"):
            text = re.sub(f"(?m)^.*[{re.escape(''.join(strange))}].*", "", text)
        return text.split("\n") if texts else []


class _Nearest(dict[int, str]):
    """What each character becomes: it loses as few accents as it must to be a listed one."""

    def __init__(self, listed: set[str]) -> None:
        self._listed = listed

    def __missing__(self, code: int) -> str:
        base, *marks = list(unicodedata.normalize("NFD", chr(code)))
        kept = (some for size in range(len(marks), -1, -1) for some in combinations(marks, size))
        is_accented = all(map(is_mark, marks))
        forms = [composed(base + "".join(some)) for some in kept if is_accented]
        forms = [chr(code), *forms, base.translate(_FINAL_FORMS)]
        otherwise = "" if is_mark(base) else chr(code)
        self[code] = next(filter(self._listed.__contains__, forms), otherwise)
        return self[code]
