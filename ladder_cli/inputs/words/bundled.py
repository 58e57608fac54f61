"""The word lists that come with the program."""

import os
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet

import ladder_cli
from ladder_cli.puzzles.ladder.wordlist import WordList

DEFAULT = "english"
DICTIONARY_LEVELS = {"common": 35, "english": 70, "english-large": 80}
TEACHING_LISTS = ("demo22", "demo27", "demo")
NAMES = (*DICTIONARY_LEVELS, *TEACHING_LISTS)


def bundled(name: str) -> WordList:
    if name in DICTIONARY_LEVELS:
        return Dictionary(name)
    from ladder_cli.inputs.words.textlist import list_of

    return list_of(_read(f"{name}.txt").split(), name)


class Dictionary(WordList):
    """SCOWL up to a level. The higher a word's level, the fewer people know it."""

    has_levels = True

    def __init__(self, name: str) -> None:
        self.source = name
        self._levels: dict[int, dict[str, int]] = {}

    def lengths(self) -> Iterable[int]:
        files = os.listdir(os.path.join(_folder(), "scowl"))
        return [int(file.removesuffix(".txt")) for file in files if file.endswith(".txt")]

    def words(self, length: int) -> AbstractSet[str]:
        return self.levels(length).keys()

    def levels(self, length: int) -> Mapping[str, int]:
        if length not in self._levels:
            self._levels[length] = levels = {}
            text = _read("scowl", f"{length:02}.txt") if length in self.lengths() else ""
            for section in text.split("[")[1:]:
                level, _, words = section.partition("]")
                if int(level) <= DICTIONARY_LEVELS[self.source]:
                    levels.update(dict.fromkeys(words.split(), int(level)))
        return self._levels[length]

    def familiar(self) -> WordList:
        return Dictionary("common")


def _folder() -> str:
    """Inside the package once it is installed; beside it in a checkout."""
    package = os.path.dirname(os.path.abspath(ladder_cli.__file__))
    installed = os.path.join(package, "wordlists")
    return installed if os.path.isdir(installed) else os.path.join(package, os.pardir, "wordlists")


def _read(*path: str) -> str:
    with open(os.path.join(_folder(), *path), encoding="utf-8") as file:
        return file.read()
