"""Rebuild the bundled dictionaries from Debian's `scowl` and `hunspell-en-us` packages.

Run `python wordlists/derive.py`. It writes scowl/NN.txt, one file per word length so that a
query reads only what it needs. Each holds `[level]` headings over sorted words, and a word
stands once, at its lowest level.
"""

import fnmatch
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")
HUNSPELL = Path("/usr/share/hunspell/en_US.dic")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
NO_SUGGEST = "!"


def flagged_words() -> Iterator[str]:
    """The stems that hunspell never suggests, with the suffixed forms that it gives them."""
    rules = [line.split() for line in HUNSPELL.with_suffix(".aff").read_text("utf-8").splitlines()]
    suffixes = [rule[1:] for rule in rules if len(rule) == 5 and rule[0] == "SFX"]
    for entry in HUNSPELL.read_text("utf-8").splitlines():
        stem, _, flags = entry.partition("/")
        if NO_SUGGEST in flags:
            yield stem
            for flag, strip, add, condition in suffixes:
                if flag in flags and re.search(condition + "$", stem):
                    yield stem.removesuffix(strip) + add


def offensive() -> Callable[[str], bool]:
    items = re.sub("#.*", "", (HERE / "excluded.txt").read_text("utf-8")).split()
    innocent = {item[1:] for item in items if item.startswith("!")}
    patterns = [item for item in items if not item.startswith("!")] + list(flagged_words())
    excluded = re.compile("|".join(map(fnmatch.translate, patterns)))
    return lambda word: word not in innocent and excluded.match(word) is not None


def levels_by_word() -> dict[str, int]:
    is_offensive = offensive()
    levels: dict[str, int] = {}
    for level in LEVELS:
        for spelling in ("english", "american"):
            for word in (SCOWL / f"{spelling}-words.{level}").read_bytes().split():
                if re.fullmatch(b"[a-z]+", word) and not is_offensive(word.decode()):
                    levels.setdefault(word.decode(), level)
    return levels


def main() -> None:
    if not (SCOWL.is_dir() and HUNSPELL.is_file()):
        sys.exit("Install the sources first: apt-get install scowl hunspell-en-us")
    files: defaultdict[int, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, level in sorted(levels_by_word().items()):
        files[len(word)][level].append(word)
    folder = HERE / "scowl"
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.txt"):
        stale.unlink()
    for length, sections in files.items():
        lines = [line for level in sorted(sections) for line in (f"[{level}]", *sections[level])]
        (folder / f"{length:02}.txt").write_bytes("\n".join([*lines, ""]).encode())
    (HERE / "SCOWL-NOTICE.txt").write_bytes(SCOWL_NOTICE.read_bytes())


if __name__ == "__main__":
    main()
