"""The word lists that come with the program.

Most are parts of SCOWL, which wordlists/derive.py writes as one file for each length. In such a
file the words stand under headings like `[- 80 50 50 sensitive]`: their level in each edition, or
- where it lacks them, and then the selections that they belong to. A *selection* is a set of words
that is not defined by level: base, sensitive or odd. `Companion` says what each holds.
"""

import os
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cache

from ladder_cli.words.cache import Cache
from ladder_cli.words.spelling import USUAL
from ladder_cli.words.vocabulary import Companion, Vocabulary

DEFAULT = "english"
DICTIONARY_LEVELS = {"common": 35, "english": 70, "english-large": 80}  # the highest in each
NEWEST_EDITION = 4

_SELECTIONS = ("base", "sensitive")  # "odd" is a selection too, but users can't name it
_TEACHING_LISTS = ("demo22", "demo27", "demo")

NAMES = (*DICTIONARY_LEVELS, *_SELECTIONS, "easy", *_TEACHING_LISTS)
EDITIONS = tuple(
    f"{name}@{edition}" for name in DICTIONARY_LEVELS for edition in range(1, NEWEST_EDITION + 1)
)


def is_bundled(path: str | None) -> bool:
    """Tell whether a name is a bundled list's. It loses to a regular file of that name."""
    if path is None:
        return False
    return (path in NAMES or path in EDITIONS) and not os.path.isfile(path)


def bundled(name: str) -> Vocabulary:
    """Return the list of one of the `NAMES` or `EDITIONS`."""
    if name == "easy":
        return _small_list(name, "\n".join(easy_clues()))
    if name in _TEACHING_LISTS:
        return _small_list(name, _read(f"{name}.txt"))
    return _ScowlList(name)


def easy_clues() -> dict[str, str]:
    """Return the clue for each word of `easy`."""
    clues = {}
    for line in _read("easy.tsv").splitlines():
        word, _, clue = line.partition("\t")
        clues[word] = clue
    return clues


def _small_list(name: str, text: str) -> Vocabulary:
    from ladder_cli.words.textlist import TextList

    return TextList(name, text, keep_names=True, spelling=USUAL)


class _ScowlList(Vocabulary):
    """A dictionary, which has all the words up to some level, or one of the selections."""

    has_levels = True

    def __init__(self, source: str) -> None:
        self.source = source
        self._name, _, edition = source.partition("@")
        self._edition = int(edition or NEWEST_EDITION)
        self._levels: Cache[int, dict[str, int]] = Cache()

    def lengths(self) -> Iterable[int]:
        files = os.listdir(os.path.join(_folder(), "scowl"))
        return [int(file.removesuffix(".txt")) for file in files if file.endswith(".txt")]

    def words(self, length: int) -> AbstractSet[str]:
        return self.levels(length).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        if length not in self._levels:
            self._levels[length] = self._read_levels(length)
        return self._levels[length]

    def companion(self, name: Companion) -> Vocabulary:
        if name == "common":
            return _ScowlList(f"common@{self._edition}")
        return _ScowlList(name)

    def _read_levels(self, length: int) -> dict[str, int]:
        file = os.path.join("scowl", f"{length:02}.txt")
        if not os.path.exists(os.path.join(_folder(), file)):
            return {}
        levels: dict[str, int] = {}
        _, *sections = _read(file).split("[")
        for section in sections:
            heading, _, words = section.partition("]")
            level = self._level_under(heading.split())
            if level is not None:
                levels.update(dict.fromkeys(words.split(), level))
        return levels

    def _level_under(self, heading: list[str]) -> int | None:
        """Return the level of the words under a heading, if they are in this list."""
        levels = heading[:NEWEST_EDITION]
        selections = heading[NEWEST_EDITION:]
        written = levels[self._edition - 1]
        if written == "-":
            return None
        if self._name in DICTIONARY_LEVELS:
            is_kept = int(written) <= DICTIONARY_LEVELS[self._name]
        else:
            is_kept = self._name in selections
        return int(written) if is_kept else None


@cache
def _folder() -> str:
    """Return the data's folder: inside the package once installed, beside it in a checkout."""
    package = os.path.abspath(os.path.join(__file__, os.pardir, os.pardir))
    installed = os.path.join(package, "wordlists")
    if os.path.isdir(installed):
        return installed
    return os.path.join(package, os.pardir, "wordlists")


def _read(file: str) -> str:
    with open(os.path.join(_folder(), file), encoding="utf-8") as opened:
        return opened.read()
