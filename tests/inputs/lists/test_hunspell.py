import re
import shutil
import subprocess
import warnings
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder_cli import InputError, WordList

FRENCH = """SET UTF-8
FLAG long
NEEDAFFIX ()
ONLYINCOMPOUND oo
SFX S. Y 2
SFX S. 0 0/L' [^sxz]
SFX S. 0 s [^sxz]
SFX a0 Y 2
SFX a0 er er er
SFX a0 er ons [^cg]er
SFX cc Y 1
SFX cc 0 0/oo .
PFX L' Y 1
PFX L' 0 l' .
"""
STEMS = "6\nchat/S.()\npère/S.()\naimer/a0()\nlancer/a0()\nnez/S.()\nanti/cc()\n"


def dictionary(folder, affixes, stems):
    (folder / "x.aff").write_text(affixes, "utf-8")
    (folder / "x.dic").write_text(stems, "utf-8")
    return folder / "x.dic"


def test_a_stem_is_a_word_through_an_affix_that_adds_nothing(tmp_path):
    file = dictionary(tmp_path, FRENCH, STEMS)
    with pytest.warns(match="only its stems"):
        assert WordList(file).match() == ["aimer", "chat", "lancer", "père"]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        forms = WordList(file, affixes=True).match()
    assert forms == ["aimer", "aimons", "chat", "chats", "lancer", "père", "pères"]


def test_aliases_circumfixes_and_forbidden_forms(tmp_path):
    affixes = (
        "CIRCUMFIX X\nFORBIDDENWORD Z\nAF 4\nAF S\nAF GX\nAF X\nAF Z\n"
        "PFX G Y 1\nPFX G 0 ge/3 .\nSFX S Y 3\nSFX S en t/2 en\nSFX S n 0 n\nSFX S en st en\n"
    )
    file = dictionary(tmp_path, affixes, "2\nsagen/1\nsagst/4\n")
    assert WordList(file, affixes=True).match() == ["gesagt", "sage", "sagen"]


def random_rule(rng, kind, flag):
    letter = rng.choice("ab")
    strip, condition = rng.choice([("0", "."), (letter, letter), ("0", f"[^{letter}]")])
    added = rng.choice(["x", "y", "xa", "xq"])
    passed_on = rng.choice(["", "/T", "/P"]) if flag == "S" else ""
    return f"{kind} {flag} {strip} {added}{passed_on} {condition}\n"


def random_affixes(rng):
    """Return a .aff with one flag of prefixes and two of suffixes, in which q is ignored."""
    affixes = "SET UTF-8\nNEEDAFFIX N\nIGNORE q\n"
    for kind, flag in (("PFX", "P"), ("SFX", "S"), ("SFX", "T")):
        crosses = "Y" if flag == "T" else rng.choice("YYN")
        affixes += f"{kind} {flag} {crosses} 2\n"
        affixes += random_rule(rng, kind, flag) + random_rule(rng, kind, flag)
    return affixes


def accepted_by_hunspell(file, candidates):
    command = ["hunspell", "-d", str(file.with_suffix("")), "-G"]
    done = subprocess.run(command, input="\n".join(candidates), capture_output=True, text=True)
    return sorted(done.stdout.split())


needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="it is the oracle")


@needs_hunspell
@settings(max_examples=25)
@given(rng=st.randoms(use_true_random=True))
def test_the_forms_are_those_that_hunspell_accepts(tmp_path_factory, rng):
    stems = ["ama", "amb", "bqma", "bmbq"]
    entries = "".join(f"{stem}/{''.join(rng.sample('PSTN', 2))}\n" for stem in stems)
    file = dictionary(tmp_path_factory.mktemp("dic"), random_affixes(rng), f"4\n{entries}")
    added = ["", "x", "y", "xa"]
    parts = product(added, ["", "a", "b"], "m", ["", "a", "b"], added, added)
    accepted = accepted_by_hunspell(file, set(map("".join, parts)))
    assert accepted
    assert WordList(file, affixes=True).match() == accepted


@needs_hunspell
@pytest.mark.parametrize(("switch", "count"), [("", 4), ("FULLSTRIP\n", 6)])
def test_only_fullstrip_lets_an_affix_replace_a_whole_word(tmp_path, switch, count):
    affixes = f"SET UTF-8\n{switch}SFX S Y 1\nSFX S go went go\nPFX P Y 1\nPFX P be is be\n"
    file = dictionary(tmp_path, affixes, "3\ngo/S\nforgo/S\nbe/P\n")
    accepted = accepted_by_hunspell(file, ["go", "went", "forgo", "forwent", "be", "is"])
    assert len(accepted) == count
    assert WordList(file, affixes=True).match() == accepted


@pytest.mark.parametrize(
    "setting", ["COMPLEXPREFIXES", "FORBIDWARN", "SET ISCII-DEVANAGARI", "FLAG short"]
)
def test_a_setting_that_is_not_supported_gets_a_warning(tmp_path, setting):
    file = dictionary(tmp_path, f"{setting}\n", "1\ncat\n")
    with pytest.warns(match=f"has {setting}, which this program does not support"):
        assert WordList(file, affixes=True).match() == ["cat"]


def test_thai_is_known_by_the_name_that_hunspell_gives_it(reader):
    reader.source("SET TIS620-2533\n", "th.aff")
    assert reader.words("1\nแมว\n".encode("tis620"), name="th.dic") == {"แมว"}


def test_affixes_that_multiply_past_the_limit_are_refused_before_they_are_made(tmp_path):
    added = list(map("".join, product("abcdefghijkl", repeat=3)))
    affixes = "".join(
        f"{kind} {flag} Y {len(added)}\n" + "".join(f"{kind} {flag} 0 {x}{more} .\n" for x in added)
        for kind, flag, more in (("PFX", "P", ""), ("SFX", "S", "/T"), ("SFX", "T", ""))
    )
    with pytest.raises(InputError, match="256 MiB"):
        WordList(dictionary(tmp_path, affixes, "1\nstem/PS\n"), affixes=True)


def test_the_flag_serves_every_list_and_needs_an_aff(cli):
    files = {"x.aff": FRENCH, "x.dic": STEMS}
    done = cli("ladder chats chats -w x.dic --familiar x.dic --affixes -f plain", files=files)
    assert (done.out, done.err) == ("chats\n", "")
    assert re.match("Warning: .* --affixes", cli("words -w x.dic -q").err)
    assert ".aff" in cli("words --affixes").err
