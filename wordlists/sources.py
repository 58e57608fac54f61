"""What the dictionaries are made from: public word lists and counts, and our labelled files."""

import fnmatch
import gzip
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from morphology import suffixed

HERE = Path(__file__).resolve().parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_README = Path("/usr/share/doc/scowl/README.gz")
HUNSPELL = Path("/usr/share/hunspell/en_US.dic")
COUNTS_PACKAGE = "pyspellchecker"
COUNTS_VERSION = "0.9.1"

SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)  # the higher, the fewer people know a word

_COUNTS_CREDIT = f"""\
The levels of the dictionaries' fourth edition rest in part on the English word counts of
{COUNTS_PACKAGE} {COUNTS_VERSION} (https://github.com/barrust/pyspellchecker). It counted them
in the OpenSubtitles corpus (http://opus.nlpl.eu/OpenSubtitles2018.php), which it credits to
P. Lison and J. Tiedemann, 2016, "OpenSubtitles2016: Extracting Large Parallel Corpora from
Movie and TV Subtitles", LREC 2016. The package's licence follows.
"""

_NEVER_SUGGESTED = "!"  # the flag by which hunspell marks slurs and obscenities


def scowl_levels(spellings: Iterable[str], *, drop_accents: bool) -> dict[str, int]:
    """Return each word of a to z alone in some of SCOWL's spellings, with its lowest level."""
    levels: dict[str, int] = {}
    for level in SCOWL_LEVELS:
        files = [SCOWL / f"{spelling}-words.{level}" for spelling in spellings]
        text = "".join(file.read_text("utf-8") for file in files if file.exists())
        if drop_accents:
            text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
        for word in re.findall("(?m)^[a-z]+$", text):
            levels.setdefault(word, level)
    return levels


def scowl_notice() -> str:
    """Return the title of SCOWL's README, and its section on copyright."""
    readme = gzip.decompress(SCOWL_README.read_bytes()).decode("utf-8", "replace")
    title = "".join(readme.splitlines(keepends=True)[:2])
    start = readme.index("COPYRIGHT, SOURCES")
    end = readme.index("\nFUTURE PLANS")
    return f"{title}\n{readme[start:end]}"


def has_counts_package() -> bool:
    """Tell whether the very version is installed, since another may have other counts."""
    try:
        return metadata.version(COUNTS_PACKAGE) == COUNTS_VERSION
    except metadata.PackageNotFoundError:
        return False


def subtitle_counts() -> dict[str, int]:
    """Return how often each word is used in the English subtitles of OpenSubtitles."""
    file = metadata.distribution(COUNTS_PACKAGE).locate_file("spellchecker/resources/en.json.gz")
    counts: dict[str, int] = json.loads(gzip.decompress(Path(str(file)).read_bytes()))
    return counts


def counts_notice() -> str:
    """Return the credit for the counts, and the licence of the package that has them."""
    licence = metadata.distribution(COUNTS_PACKAGE).read_text("licenses/LICENSE")
    return f"{_COUNTS_CREDIT}\n{licence}"


def labelled(name: str) -> list[str]:
    """Return the items of one of the labelled files, without its comments."""
    return re.sub("#.*", "", (HERE / name).read_text("utf-8")).split()


def everyday_words() -> Iterator[str]:
    """Yield the words of everyday.txt, where a final + stands for the plural too."""
    for item in labelled("everyday.txt"):
        word = item.removesuffix("+")
        yield word
        if item.endswith("+"):
            has_hard_ch = word.endswith(("ech", "och"))  # as in techs and lochs
            yield word + "s" if has_hard_ch else suffixed(word, "s")


def offensiveness_test() -> Callable[[str], bool]:
    """Return the test for a slur or an obscenity. In excluded.txt, a ! marks an innocent word."""
    items = labelled("excluded.txt")
    innocent = {item.removeprefix("!") for item in items if item.startswith("!")}
    patterns = [item for item in items if not item.startswith("!")]
    patterns += _never_suggested()
    excluded = re.compile("|".join(map(fnmatch.translate, patterns)))

    def is_offensive(word: str) -> bool:
        return word not in innocent and excluded.match(word) is not None

    return is_offensive


class _SuffixRule(NamedTuple):
    flag: str
    strip: str
    add: str
    condition: str


def _never_suggested() -> Iterator[str]:
    """Yield the stems that hunspell never suggests, with the suffixed forms that it gives them."""
    rules = list(_suffix_rules())
    for entry in HUNSPELL.read_text("utf-8").splitlines():
        stem, _, flags = entry.partition("/")
        if _NEVER_SUGGESTED in flags:
            yield stem
            for rule in rules:
                if rule.flag in flags and re.search(rule.condition + "$", stem):
                    yield stem.removesuffix(rule.strip) + rule.add


def _suffix_rules() -> Iterator[_SuffixRule]:
    for line in HUNSPELL.with_suffix(".aff").read_text("utf-8").splitlines():
        match line.split():
            case ["SFX", flag, strip, add, condition]:
                yield _SuffixRule(flag, strip, add, condition)
