import gzip
import json
import random
import sys
from contextlib import suppress

import pytest
from forms import FORMS, encrypted, saved, tarred, workbook, zipped
from hypothesis import given, settings
from hypothesis import strategies as st

from ladder_cli import InputError
from ladder_cli.inputs import source
from ladder_cli.inputs.rows.puzzle_file import PuzzleFile
from ladder_cli.output.terminal import Terminal
from ladder_cli.words.pieces import sample_lines

ALPHABETS = ["abcdefghij", "aäbéñøcçd", "абвгдейёж", "कखगनमतद"]


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=settings.default.max_examples // 4)
@given(rng=st.randoms(use_true_random=True))
def test_any_list_in_any_form_reads_back(reader, form, rng):
    letters, lengths = rng.choice(ALPHABETS), rng.choice([[4], [5], [3, 4, 5, 8]])
    spelled = (
        "".join(rng.choices(letters, k=rng.choice(lengths))) for _ in range(rng.randint(30, 80))
    )
    words = list(dict.fromkeys(spelled))
    assert reader.words(saved(FORMS[form](words, rng), rng)) == set(words)


@pytest.mark.parametrize(
    ("content", "expected", "note"),
    [
        ("cat\ncha's\nx-ray\nand/or\nc3po\n42\nпʼять\ndog", "cat dog", None),
        ("cat\ncot dot\ndog\n", "cat dog", "--layout tokens"),
        ("hot dot dog lot log\ncog\n", "hot dot dog lot log cog", None),
        ("word cord\nward card\n", "word cord ward card", None),
        ("word\ncord\n", "word cord", None),
        ("cat,chat\ndog,chien\n", "cat dog", "--column"),
        ("cat 5\nice cream 7\ndog 3\nhen 4\n", "cat dog hen", "left out"),
        ("word,count\ncat,5\ndog,3\nTotal,8\n", "cat dog", None),
        ('cat,"a pet,\nwith fur"\ndog,"a pet too"\nhen,"a bird"\n', "cat dog hen", "left out"),
        ('cat\t"a pet\ndog\tanother pet\nhen\ta bird\n', "cat dog hen", "left out"),
        ("#N/A,cat,5\n2,dog,3\n3,hen,9\n", "cat dog hen", None),
        ("cat\tinf\ndog\t3\nhen\t9\n", "cat dog hen", "(inf)"),
        ("Wort;Anzahl\nkatze;3\nhund;9\n", "katze hund", "header"),
        (
            "time word work year\nlife part home week\n",
            "time word work year life part home week",
            None,
        ),
        ("```\ncat\ndog\n```\n", "cat dog", None),
        ("word note cord\nlamp lame lime\n", "word note cord lamp lame lime", None),
        ("word,english\nchat,cat\nlit,cot\n", "chat lit", None),
        (
            "CAT a pet, a cat\nSAY utter, word, tell\nDOG a pet\nHEN a bird\n",
            "cat say dog hen",
            "left",
        ),
        ('["cat", "dog", "hen owl"]', "cat dog", "(hen, owl)"),
        ("word,count\ncat,5\nword,count\ndog,3\n", "cat dog", None),
        ("word,5\ncat,3\ndog,1\n", "word cat dog", None),
        ("cat\nhen\ndog1\nowl2\nant3\npig4\n", "cat hen", "(dog, owl, ant, ...)"),
        ("cat cot\ncat cut\ncat bat\ncat hat\n", "cot cut bat hat", "(cat)"),
        ("a pet,cat\na bird,hen\nit hoots,owl\nit barks,dog\n", "cat hen owl dog", "column 2"),
        ("act,agir\nanswer,réponse\ncat,chat\n", "act answer cat", "left out"),
        ('{"words": ["cat"], "valid": ["dog"]}', "cat", "also has valid"),
        ('{"easy": ["cat"], "hard": ["dog"], "by": "me"}', "cat dog", "2 lists"),
        ("cat/9 -> cats\ndog/8 -> dogs\nhen -> hens\n", "cat dog hen", "left out"),
        ("cat\ncolo(u)r\ndog(s)\nhen (n.)\n**owl**\n", "cat dog hen owl", None),
        ("bär\nwär\n".encode() + b"\xf6l\ncat\n", "bär wär öl cat", "line 3"),
        ("[animals]\ncat\ndog\n", "cat dog", None),
        ("primes\n1009\n1013\n1019\n", "1009 1013 1019", None),
        ("[1009, 1013]", "1009 1013", None),
        ("cat\n" + "x" * 257, "cat", None),
        ("maße\nMASSE\nΟΔΟΣ\n", "maße masse οδος", None),
        ("İzmir\nJ\u030cab\nकाम\n", "izmir \u01f0ab काम", None),
        ("cat\n\ufeffdog\u200b\n\x1a", "cat dog", None),
        ("bär\ncat\n".encode("cp1252"), "bär cat", "--encoding"),
        ("cat\ncafé".encode("cp1252"), "cat café", "--encoding"),
        ("кот\nрот\n".encode("utf-16"), "кот рот", None),
        ("cat\ndog\n".encode("utf-16-be"), "cat dog", None),
    ],
)
def test_what_is_read_and_what_is_said(reader, content, expected, note):
    assert reader.words(content) == set(expected.split())
    assert [note in each for each in reader.notes] == ([True] if note else [])


def test_overrides(reader):
    assert reader.words("chat,cat\nchien,dog\n", columns=("2",)) == {"cat", "dog"}
    assert reader.words("cat\ncot dot\ndog\n", layout="tokens") == {"cat", "cot", "dot", "dog"}
    assert reader.words("cat\ncot dot\nhen owl\n", layout="lines") == {"cat"}
    assert reader.words("cat cot\ndog dig\n", layout="table") == {"cat", "dog"}
    assert reader.words("кот\n".encode("koi8-r"), encoding="koi8-r") == {"кот"}
    assert reader.notes == []


def test_a_lone_header_needs_a_spreadsheet_name(reader):
    assert reader.words("Words\ncat\nword\n", name="list.csv") == {"cat", "word"}
    assert "header" in reader.notes[0]


def test_hunspell_takes_its_encoding_from_the_affix_file(reader):
    reader.source("# affixes\nSET KOI8-R\n", "ru.aff")
    assert reader.words("2\nкот/K\nрот\n".encode("koi8-r"), name="ru.dic") == {"кот", "рот"}
    assert ["stems" in note for note in reader.notes] == [True]


@pytest.mark.parametrize(
    ("affixes", "forbidden", "part", "harmless"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "Ad", "oB", "D"),
        ("FLAG long\nFORBIDDENWORD Fw\nNEEDAFFIX Nx", "AaFw", "Nx", "aFwN"),
        ("FLAG num\nFORBIDDENWORD 12\nONLYINCOMPOUND 7", "3,12", "7", "112,77"),
        ("FLAG UTF-8\nFORBIDDENWORD ä\nNEEDAFFIX ¤", "ä", "A¤", "ö"),
        ("AF 3\nAF Ad # 1\nAF h\nAF B\nFORBIDDENWORD d\nNEEDAFFIX h", "1", "2", "3"),
    ],
)
def test_hunspell_stems_that_are_no_words(reader, affixes, forbidden, part, harmless):
    reader.source(f"SET UTF-8\n{affixes}\n", "x.aff")
    stems = f"5\ncat/{forbidden}\ncot/{part}\ndog/{harmless}\nhen/{part}\nhen\n"
    assert reader.words(stems, name="x.dic") == {"dog", "hen"}
    assert ["--affixes" in warning for warning in reader.warnings] == [True]


@pytest.mark.parametrize("table", ["OCONV 1\nOCONV ĳ ij", "ICONV 2\nICONV ij ĳ\nICONV ﬁ fi"])
def test_hunspell_words_are_spelled_as_people_write_them(reader, table):
    reader.source(f"SET UTF-8\n{table}\n", "nl.aff")
    assert reader.words("2\nwĳn/A\nfĳn\nfiets\n", name="nl.dic") == {"wijn", "fijn", "fiets"}


def test_a_workbook(reader, monkeypatch):
    book = workbook([["Spring words"], [], ["Clue", "Word"], ["a, b\nc", "cat"], ["x", True]])
    assert (reader.words(book), reader.notes) == ({"cat", "true"}, [])
    assert reader.codes(workbook([["code"], [201], ["1212"]], "0000")) == {"0201", "1212"}
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(InputError, match="extra xlsx"):
        reader.load(book)
    monkeypatch.setattr("ladder_cli.inputs.unpack.MAX_WORKBOOK_BYTES", len(book))
    with pytest.raises(InputError, match="unpacks to more"):
        reader.load(book)


@pytest.mark.parametrize("form", FORMS)
def test_long_lists_read_back(reader, form, monkeypatch):
    """With pieces and samples a sixth of their size, 2,000 words make a long list."""
    monkeypatch.setattr("ladder_cli.words.pieces._PIECE", 11_000)
    monkeypatch.setattr("ladder_cli.words.pieces._SAMPLE_ITEMS", 333)
    rng = random.Random(1)
    words = list(
        {"".join(rng.choices("abcdefghijkl", k=rng.choice([5, 6, 7]))): 0 for _ in range(2000)}
    )
    assert reader.words(FORMS[form](words, rng)) == set(words)


@pytest.mark.parametrize(
    "text", ['cat\ndog see: ["a", "b\nhen\nowl\nant\n', 'cat\nhen\nowl\nant\nx = ["a", "b\n']
)
def test_an_open_bracket_in_an_aside_is_not_cut_off_data(reader, text):
    assert reader.words(text) == {"cat", "hen", "owl", "ant"}


def test_a_sample_has_the_first_lines_and_then_some_from_all_over():
    assert sample_lines("a\nb\n") == ["a", "b"]
    sample = list(map(int, sample_lines("".join(f"{n:06}\n" for n in range(100_000)))))
    assert sample[:10] == list(range(10))
    assert len(sample) < 2100 and sample[-1] > 99_900


def test_a_glossary_may_define_words(reader):
    words = [a + b + "t" for a in "bcdfhlmprs" for b in "aeiou"]
    glossary = {word: ["a thing", "some other thing"] for word in [*words, "word", "words"]}
    assert reader.words(json.dumps(glossary)) == set(glossary)


def test_the_warning_says_how_many_words_came_from_where(reader):
    reader.load("chat,cat\nlit,cot\nChat,dot\nrat,dog\nnez,hen\n")
    (warning,) = reader.warnings
    assert "4 words from column 1 (chat, lit, rat, ...) and left out other text (cat, " in warning


def test_an_override_or_a_header_ends_the_warning(reader):
    for content, options in [
        ("chat,cat\nlit,cot\n", {"columns": ("1",)}),
        ("Word,English\nchat,cat\nlit,cot\n", {}),
        ("Mot,English\nchat,cat\nlit,cot\n", {"columns": ("mot",)}),
        ("chat\nice cream\nlit\n", {"layout": "lines"}),
        ('{"a": ["chat"], "b": ["lit"], "c": ["cat"]}', {"columns": ("a", "b")}),
        ('[{"word": "chat", "en": "cat"}, {"word": "lit", "en": "cot"}]', {}),
    ]:
        assert (reader.words(content, **options), reader.notes) == ({"chat", "lit"}, [])


def test_a_word_that_stands_elsewhere_in_the_file_is_explained(reader):
    listed = reader.load("word,english\nchat,cat\nLit,a cot\n", names=False)
    assert "`column`" in listed.why_missing("cot")
    assert "`no_names`" in listed.why_missing("lit")
    assert listed.why_missing("hat") is None


def test_names(reader):
    content = "ant\nBob\ncab\nCab\niOS\nowl\npig\n"
    assert reader.load(content).names_among({"bob", "cab", "ios", "owl"}) == {"bob"}
    assert reader.load(content.upper()).names_among({"bob"}) == set()
    assert reader.words(content, names=False) == {"ant", "cab", "ios", "owl", "pig"}


@pytest.mark.parametrize(
    ("content", "commonest_first"),
    [
        ("cat 5\ndog 900\nhen 40\n", "dog hen cat"),
        ("1 dog 900\n2 hen 40\n3 cat 5\n", "dog hen cat"),
        ("word,freq\ncat,5\nhen,40\ndog,900\n", "dog hen cat"),
        ("cat;950\ndog;1.200\nhen;2\n", "dog cat hen"),
        ("cat;4,5\ndog;4,25\nhen;12\n", "hen cat dog"),
        ("Cat 30\ndog 40\ncat 20\n", "cat dog"),
        ('{"cat": 1e-7, "dog": 0.002, "hen": 1e-5}', "dog hen cat"),
        ('[["dog", 9], ["cat", 5]]', "dog cat"),
        ("cat 1\ndog 2\nhen 3\n", ""),
        ("word,rank\ncat,3\ndog,1\nhen,2\n", ""),
    ],
)
def test_counts_become_rarity(reader, content, commonest_first):
    counts = reader.load(content).counts(3)
    assert sorted(counts, key=counts.get, reverse=True) == commonest_first.split()


@pytest.mark.parametrize(
    ("content", "options", "says"),
    [
        ("", {}, "no usable word"),
        ("# nothing\n\n--- ???\n", {}, "no usable word"),
        ("# nothing\n", {"layout": "table"}, "no usable word"),
        ("clue,word\n", {}, "no usable word"),
        ('ALL = ["cat dog", "hen owl"]', {}, "no usable word"),
        ("word,count\n", {}, "no usable word"),
        ("word,pos\n,noun\n,verb\n", {}, "no usable word"),
        ("CAT\nDOG\n", {"names": False}, "drop `no_names`"),
        (b"cat\0\0\x01dog\n", {}, "binary"),
        ("<!DOCTYPE html><p>Not found", {}, "web page"),
        ('["cat",\n "do', {}, "line 2.*cut off"),
        ('{"words": ["cat", "dog"]', {}, "cut off"),
        ("const words = ['cat', 'dog',", {}, "cut off"),
        pytest.param("[" * 100_000, {}, "nested too deeply", id="deep and open"),
        pytest.param("[" * 200 + '"cat"' + "]" * 200, {}, "nested too deeply", id="deep"),
        pytest.param(gzip.compress(b"cat\ndog\n")[:-6], {}, "cut off", id="gzip"),
        pytest.param(zipped("cat", "dog"), {}, "zip of 2 files", id="zip"),
        ("cat,1\ndog,2\n", {"columns": ("3",)}, "no column 3"),
        ("word,n\ncat,1\n", {"columns": ("lemma",)}, r"\(word, n\), and no column 'lemma'"),
        ('WORDS = """cat\ndog', {}, "cut off"),
        pytest.param(b"\x28\xb5\x2f\xfd\0", {}, "Zstandard", id="zst"),
        pytest.param(gzip.compress(tarred("cat\n")), {}, "tar archive", id="tar.gz"),
        pytest.param(tarred("cat\n"), {}, "tar archive", id="tar"),
        pytest.param(encrypted(zipped("cat")), {}, "encrypted zip", id="encrypted"),
        pytest.param(workbook([["cat"]])[:-30], {}, "damaged", id="workbook"),
        (b"b\xe4r\n", {"encoding": "utf-8"}, "not valid utf-8"),
    ],
)
def test_bad_lists(reader, content, options, says):
    with pytest.raises(InputError, match=f"list.txt.*{says}"):
        reader.load(content, **options)


@pytest.mark.parametrize("pack", [bytes, gzip.compress, zipped])
def test_the_size_limit_is_on_what_is_unpacked(reader, pack, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 1 << 20)
    assert reader.words(pack(b"cat\n" * (1 << 18))) == {"cat"}
    with pytest.raises(InputError, match="limit of 1 MiB"):
        reader.load(pack(b"cat\n" * (1 << 18) + b"x"))


@pytest.mark.parametrize(
    "content",
    [
        "0201 0101\n1212",
        "0201, 0101, 1212",
        "0201,0101\n1212\n",
        '["0201", "0101", 1212]',
        'deadends = ["0201","0101","1212"], target = "0202"',
        '{"target": "0202", "deadends": ["0201", "0101", "1212"]}',
        "\ufeffcode\r\n0201\r\n\r\n0101\r\n1212\r\n",
        "Dead ends of 2024\n0201\n0101 # jams\n'1212\n",
        "Dead ends: 0201, 0101, 1212",
        "code,count\n0201,1000\n0101,2000\n1212,3000\n",
        'My lock\n""\ncode\n0201\n0101\n1212\n',
        "note,code\nit jams,0201\nit jams,0101\nit squeaks,1212\n",
        "| code | note |\n|---|---|\n| 0201 | x |\n| 0101 | y |\n| 1212 | z |\n",
        "1;0201;jams\n2;0101;jams\n3;1212;squeaks\n",
    ],
)
def test_dead_ends(reader, content):
    assert reader.codes(content) == {"0201", "0101", "1212"}


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("1212\n201\n", "line 2.*leading zeros"),
        ("201\n1212\n", "line 1.*leading zeros"),
        ("12x4\n1212\n", "line 1.*'x'"),
        ("1212\nabcd\n0101\n", "line 2.*'a'"),
        ("code,note\n1212,jams\n201,jams\n", "line 3.*leading zeros"),
        ("[201, 1212]", "leading zeros"),
    ],
)
def test_no_bad_dead_end_is_skipped(reader, content, says):
    with pytest.raises(InputError, match=says):
        reader.codes(content)


def test_dead_ends_may_be_none_or_any_symbols(reader):
    assert reader.codes("") == reader.codes("code\n") == reader.codes("[]") == set()
    assert reader.codes("#*A#\n", ["#*a"]) == {"#*a#"}
    content = "# jammed\n*0*0 # twice\n#000 #00#\n;|;|\n"
    assert reader.codes(content, ["0*#;|"]) == {"*0*0", "#000", "#00#", ";|;|"}


def test_damaged_files_give_words_or_a_clean_error(reader):
    rng, read = random.Random(2), 0
    for write in list(FORMS.values()) * 4:
        data = bytearray(write(["cat", "cot", "dög", "dig", "hen", "owl"], rng).encode())
        for _ in range(rng.randint(1, 4)):
            data[rng.randrange(len(data))] = rng.choice(b"\n\t ,;\"'[]{}#/1\xff")
        with suppress(InputError):
            reader.codes(bytes(data))
        with suppress(InputError):
            list(PuzzleFile(reader.source(bytes(data)), notes=Terminal(quiet=True)))
        with suppress(InputError):
            assert all(word.isalnum() for word in reader.words(bytes(data)))
            read += 1
    assert read > len(FORMS)


@pytest.mark.parametrize(
    "content",
    [
        '[{"word": "cat", "note": "a\u2028b"}, {"word": "cot", "note": "c\x85d"}, {"word": "dog"}]',
        "const all = ['cat', 'cot', 'dog']; const x = 'a\u2029b'; y = `<p>\nhen</p>`",
        "cat\u2028cot\x85dog\n",
        'package a\n\nimport (\n\t"fmt"\n\t"os"\n)\n\nvar All = []string{"cat", "cot", "dog"}\n',
        'local t = {}\nlocal all = [==[\ncat,cot,\ndog\n]==]\nfor w in all:gmatch("%a+") do end\n',
        'var all = strings.Fields(`cat cot\ndog`)\nvar x = strings.Replace(y, "old", "new", 1)',
        'class A { Set<String> all = new HashSet<>(Arrays.asList("cat", "cot", "dog")); }',
        'let all = vec![String::from("cat"), String::from("cot"), String::from("dog")];',
        '{"cat": ["cot"], "cot": ["cat"], "dog": []}',
        r"all = ['c\u{61}t', 'c\N{LATIN SMALL LETTER O}t', '\144o\x67']",
    ],
)
def test_only_the_literal_gives_words(reader, content):
    assert (reader.words(content), reader.notes) == ({"cat", "cot", "dog"}, [])


@pytest.mark.parametrize(
    "content",
    ['{"cat": true, "cot": false, "dog": true}', "WORDS = {'cat': True, 'cot': False, 'dog': 1}"],
)
def test_a_key_set_to_false_is_no_word(reader, content):
    assert reader.words(content) == {"cat", "dog"}


def test_a_small_map_of_clues_gets_a_warning_whose_fix_works(reader):
    content = '{"cat": ["pet", "feline"], "cot": ["bed", "crib"]}'
    reader.load(content)
    assert ["also has keys" in warning for warning in reader.warnings] == [True]
    assert reader.words(content, columns=("keys",)) == {"cat", "cot"}


def test_the_mark_after_a_word_comes_before_the_commas_in_its_clue(reader):
    content = "cord: rope, string\ncard: ace, king\nward: room, wing\nwarm: hot, mild\n"
    assert reader.words(content) == {"cord", "card", "ward", "warm"}


@pytest.mark.parametrize(
    "content",
    [
        'class A {\n  static String[] ALL = {\n    "cat",\n    "cot",\n',
        "val all = listOf('cat', 'cot',",
        "export default [{word: 'cat'}, {word: 'cot'}",
    ],
)
def test_cut_off_code_is_refused(reader, content):
    with pytest.raises(InputError, match="cut off"):
        reader.load(content)


def test_deep_code_is_refused(reader):
    with pytest.raises(InputError, match="nested too deeply"):
        reader.load("all = ['cat', " + "[" * 100_000)


def test_stray_bytes_get_one_warning_with_the_first_line(reader, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", 7)
    content = "bär\r\nwär\r\n".encode() + b"\xf6l\r\nt\xfcr\r\n"
    assert reader.words(content) == {"bär", "wär", "öl", "tür"}
    assert ["line 3" in each and "--encoding" in each for each in reader.warnings] == [True]


def test_utf_16_that_shows_no_sign_of_it_names_the_option(reader):
    with pytest.raises(InputError, match="`encoding`"):
        reader.load("кот\nрот\n".encode("utf-16-le"))
    assert reader.words("кот\nрот\n".encode("utf-16-le"), encoding="utf-16-le") == {"кот", "рот"}


def test_a_workbooks_line_ends_and_formulas(reader):
    assert reader.words(workbook([["cat_x000D_"], ["=A1"], ["dog"]])) == {"cat", "dog"}
    assert ["no stored value" in warning for warning in reader.warnings] == [True]
