"""The word lists that come with the program."""

import os
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cache

from ladder_cli.words.spelling import USUAL
from ladder_cli.words.vocabulary import Companion, Vocabulary

DEFAULT = "english"
DICTIONARY_LEVELS = {"common": 35, "english": 70, "english-large": 80}
NEWEST_EDITION = 3

_SELECTIONS = ("base", "sensitive")  # marked in the headings of the dictionaries' files
_TEACHING_LISTS = ("demo22", "demo27", "demo")

NAMES = (*DICTIONARY_LEVELS, *_SELECTIONS, "easy", *_TEACHING_LISTS)
EDITIONS = tuple(f"{name}@{n + 1}" for name in DICTIONARY_LEVELS for n in range(NEWEST_EDITION))


def is_bundled(path: str | None) -> bool:
    """Tell whether a name is a bundled list's. It loses to a regular file of that name."""
    return path in (*NAMES, *EDITIONS) and not os.path.isfile(str(path))


def bundled(name: str) -> Vocabulary:
    """Return the list of one of the `NAMES` or `EDITIONS`."""
    if name != "easy" and name not in _TEACHING_LISTS:
        return _Dictionary(name)
    text = "\n".join(easy_clues()) if name == "easy" else _read(f"{name}.txt")
    from ladder_cli.words import textlist

    return textlist.TextList(name, text, names=True, spelling=USUAL)


def easy_clues() -> dict[str, str]:
    rows = (line.partition("\t") for line in _read("easy.tsv").splitlines())
    return {word: clue for word, _, clue in rows}


class _Dictionary(Vocabulary):
    """A part of SCOWL. The higher a word's level, the fewer people know it."""

    has_levels = True

    def __init__(self, source: str) -> None:
        self.source = source
        self._name, _, edition = source.partition("@")
        self._edition = int(edition or NEWEST_EDITION)
        self._levels: dict[int, dict[str, int]] = {}

    def lengths(self) -> Iterable[int]:
        files = os.listdir(os.path.join(_folder(), "scowl"))
        return [int(file.removesuffix(".txt")) for file in files if file.endswith(".txt")]

    def words(self, length: int) -> AbstractSet[str]:
        return self.levels(length).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        if length not in self._levels:
            levels: dict[str, int] = {}
            file = os.path.join("scowl", f"{length:02}.txt")
            text = _read(file) if os.path.exists(os.path.join(_folder(), file)) else ""
            for section in text.split("[")[1:]:
                heading, _, words = section.partition("]")
                if level := self._level_under(heading.split()):
                    levels.update(dict.fromkeys(words.split(), level))
            self._levels[length] = levels  # only now, since other threads may be looking
        return self._levels[length]

    def companion(self, name: Companion) -> Vocabulary:
        return _Dictionary(f"common@{self._edition}" if name == "common" else name)

    def _level_under(self, heading: list[str]) -> int | None:
        """A heading has its words' level in each edition, or -, and then their selections."""
        if (level := heading[self._edition - 1]) == "-":
            return None
        is_kept = self._name in heading or int(level) <= DICTIONARY_LEVELS.get(self._name, 0)
        return int(level) if is_kept else None


@cache
def _folder() -> str:
    """Return the data's folder: inside the package once installed, beside it in a checkout."""
    package = os.path.abspath(os.path.join(__file__, os.pardir, os.pardir))
    installed = os.path.join(package, "wordlists")
    return installed if os.path.isdir(installed) else os.path.join(package, os.pardir, "wordlists")


def _read(file: str) -> str:
    with open(os.path.join(_folder(), file), encoding="utf-8") as opened:
        return opened.read()
