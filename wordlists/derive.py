"""Rebuild the bundled dictionaries from Debian's `scowl`, `hunspell-en-us` and `wordnet-base`.

Run `python wordlists/derive.py`. It writes scowl/NN.txt, one file per word length so that a
query reads only what it needs. A word stands once, under a heading such as `[80 50 50 sensitive]`:
its level in each edition, or - where it has none, and then the other lists that it is on.
"""

import fnmatch
import gzip
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from morphology import WORDNET, Morphology, notice, suffixed

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
HUNSPELL = Path("/usr/share/hunspell/en_US.dic")
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
COMMON, NEVER_PREFERRED = 35, 50
AMERICAN = ("english", "american")
OTHER_SPELLINGS = ("variant_1", "british", "british_z", "british_variant_1")
NO_SUGGEST = "!"


def flagged_words() -> Iterator[str]:
    """Yield the stems that hunspell never suggests, with the suffixed forms that it gives them."""
    rules = [line.split() for line in HUNSPELL.with_suffix(".aff").read_text("utf-8").splitlines()]
    suffixes = [rule[1:] for rule in rules if len(rule) == 5 and rule[0] == "SFX"]
    for entry in HUNSPELL.read_text("utf-8").splitlines():
        stem, _, flags = entry.partition("/")
        if NO_SUGGEST in flags:
            yield stem
            for flag, strip, add, condition in suffixes:
                if flag in flags and re.search(condition + "$", stem):
                    yield stem.removesuffix(strip) + add


def labelled(name: str) -> list[str]:
    return re.sub("#.*", "", (HERE / name).read_text("utf-8")).split()


def offensive() -> Callable[[str], bool]:
    items = labelled("excluded.txt")
    innocent = {item[1:] for item in items if item.startswith("!")}
    patterns = [item for item in items if not item.startswith("!")] + list(flagged_words())
    excluded = re.compile("|".join(map(fnmatch.translate, patterns)))
    return lambda word: word not in innocent and excluded.match(word) is not None


def scowl_levels(spellings: tuple[str, ...], drop_accents: bool) -> dict[str, int]:
    """Return each word of a to z alone, with its lowest level."""
    levels: dict[str, int] = {}
    for level in LEVELS:
        files = filter(Path.exists, (SCOWL / f"{each}-words.{level}" for each in spellings))
        text = "".join(file.read_text("utf-8") for file in files)
        if drop_accents:
            text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
        for word in re.findall("(?m)^[a-z]+$", text):
            levels.setdefault(word, level)
    return levels


def everyday_words() -> Iterator[str]:
    for item in labelled("everyday.txt"):
        yield (word := item.removesuffix("+"))
        if word != item:
            yield word + "s" if word.endswith(("ech", "och")) else suffixed(word, "s")


def editions() -> list[dict[str, int]]:
    """Return the words' levels in each edition. A test keeps each from ever changing."""
    is_offensive = offensive()
    first = scowl_levels(AMERICAN, drop_accents=False)
    more = scowl_levels(AMERICAN + OTHER_SPELLINGS, drop_accents=True)
    second = {
        word: min(first.get(word, LEVELS[-1]), max(level, NEVER_PREFERRED))
        for word, level in more.items()
        if not is_offensive(word)
    }
    third = second | {word: NEVER_PREFERRED for word in everyday_words() if not is_offensive(word)}
    third |= {word: level for word, level in second.items() if level < LEVELS[-1]}
    return [{word: level for word, level in first.items() if word in second}, second, third]


def headings() -> dict[str, str]:
    levels = editions()
    common = {word for word, level in levels[-1].items() if level <= COMMON}
    morphology = Morphology(common)
    sensitive = {
        form
        for item in labelled("sensitive.txt")
        for form in ({item[1:]} if item.startswith("=") else morphology.forms(item))
    }
    corrections = {item[1:]: item[0] == "+" for item in labelled("base.txt")}
    odd = set(labelled("odd.txt"))
    found = {}
    for word in levels[-1]:
        is_base = word in common and corrections.get(word, not morphology.is_inflection(word))
        lists = (" odd" if word in odd else " base" * is_base) + " sensitive" * (word in sensitive)
        found[word] = f"[{' '.join(str(each.get(word, '-')) for each in levels)}{lists}]"
    return found


def scowl_notice() -> str:
    readme = gzip.decompress(SCOWL_README.read_bytes()).decode("utf-8", "replace")
    title = "".join(readme.splitlines(keepends=True)[:2])
    return (
        title + "\n" + readme[readme.index("COPYRIGHT, SOURCES") : readme.index("\nFUTURE PLANS")]
    )


def main() -> None:
    if not (SCOWL.is_dir() and HUNSPELL.is_file() and WORDNET.is_dir()):
        sys.exit("Install the sources first: apt-get install scowl hunspell-en-us wordnet-base")
    files: defaultdict[int, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word, heading in sorted(headings().items()):
        files[len(word)][heading].append(word)
    folder = HERE / "scowl"
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.txt"):
        stale.unlink()
    for length, sections in files.items():
        lines = [line for heading in sorted(sections) for line in (heading, *sections[heading])]
        (folder / f"{length:02}.txt").write_bytes("\n".join([*lines, ""]).encode())
    (HERE / "SCOWL-NOTICE.txt").write_bytes(scowl_notice().encode())
    (HERE / "WORDNET-NOTICE.txt").write_bytes(notice().encode())


if __name__ == "__main__":
    main()
