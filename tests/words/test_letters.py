"""Spelling and alphabets: what a letter is, and that every command keeps to it."""

import json
import random
import re
import unicodedata

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lexicons import lexicon_of
from oracles import all_shortest

from ladder_cli import InputError, WordList, count_ladders, solve_ladder

LETTERS = ["a", "c", "ch", "ll", "ñ", "z"]
ACCENTED = {"a": "aáA", "z": "zź", "ch": ["ch", "Ch"], "ñ": ["ñ", "n\u0303"]}
SPANISH = "a-z,ñ,ch,ll,rr"
PRIVATE_USE = "Co"
ESCAPED_PRIVATE_CODE = r"\\U000f|\\udb80"  # as Python and JSON would write one


@given(rng=st.randoms(use_true_random=True))
def test_ladders_equal_those_on_tuples_of_letters(rng):
    words = sorted({tuple(rng.choices(LETTERS, k=3)) for _ in range(rng.randint(20, 90))})
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(
        (a, b) for a in words for b in words if sum(x != y for x, y in zip(a, b, strict=True)) == 1
    )
    start, target = rng.sample(words, 2)
    shortest = all_shortest(graph, start, target)
    expected = sorted(["".join(word) for word in path] for path in shortest)

    def written(word):
        return "".join(rng.choice(ACCENTED.get(letter, [letter])) for letter in word)

    ends = written(start), written(target)
    listed = [written(word) for word in words]
    result = solve_ladder(*ends, listed, alphabet=SPANISH, all_paths=True)
    assert list(result.paths()) == expected
    assert result.path == (expected[0] if expected else None)
    assert all(set(step.split("→")) <= set(LETTERS) for step in result.steps or ())
    assert count_ladders(*ends, listed, alphabet=SPANISH, shortest=True).count == len(expected)


@pytest.mark.parametrize(
    ("alphabet", "listed", "spelled"),
    [
        ("a-z", "Père naïve cœur кот", "naive pere"),
        ("а-я", "ёж мой за\u0301мок", "еж замок мой"),
        ("α-ω", "ΜΑΣ οδός", "μασ οδοσ"),
        ("א-ת", "שָׁלוֹם", "שלומ"),
        ("a-z,ç,ı", "KIR BİR Irk kâr", "bir kar kır ırk"),
        ("a-z,â,ê", "ấy bậc tệ", "bâc tê ây"),
        (None, "KİR i\u0307z می\u200cرود", "iz kir میرود"),
    ],
)
def test_spelling(cli, alphabet, listed, spelled):
    args = f"words --alphabet {alphabet}" if alphabet else "words"
    assert cli(args, stdin="\n".join(listed.split())).out.split() == spelled.split()


def test_a_cluster_is_one_position():
    result = solve_ladder("படம்", "காலம்", ["பாடம்", "பாலம்", "காலம்"], alphabet="clusters")
    assert result.steps == ["ப→பா", "ட→ல", "பா→கா"]


@pytest.mark.parametrize("alphabet", ["", "z-a", "a-", "a-z,", "a-z,clusters", "c'h", "ab-cd"])
def test_bad_alphabets(alphabet):
    with pytest.raises(InputError, match=r"alphabet|backward"):
        solve_ladder("lamp", "fire", "demo", alphabet=alphabet)


@pytest.mark.parametrize(
    "args",
    [
        "ladder calle carro",
        "ladder calle carro --all -f dot",
        "ladder calle carro --trace -f json",
        "ladder calle chorro -f plain",
        "ladder calle carro --avoid carro",
        "ladder --batch pars.txt --baseline old.txt",
        "count-ladders calle carro",
        "check calle carro callo",
        "check --batch p.txt -f json",
        "analyze",
        "analyze --from calle -f json",
        "generate --letters 4 --moves 2 --to carro",
        "words ca?? --from calle",
        "worksheet p.txt -f html",
        "play calle carro",
    ],
)
def test_every_command_prints_whole_letters(cli, args):
    files = {
        "l.txt": "calle\nCallo\ncarro\ncharro\nsol\n",
        "old.txt": "calle carre carro",
        "p.txt": "calle carro",
        "pars.txt": "calle carro 3",
    }
    done = cli(f"{args} -w l.txt --alphabet {SPANISH}", files=files, stdin="?\n?\n?\n")
    shown = done.out + done.err
    assert done.status != 2
    assert "arro" in shown
    assert not re.search(ESCAPED_PRIVATE_CODE, shown)
    assert all(unicodedata.category(char) != PRIVATE_USE for char in shown)


def test_a_table_highlights_the_whole_letter(cli):
    done = cli("ladder cabe calle --alphabet a-z,ll", stdin="calle", FORCE_COLOR="1", TERM="xterm")
    assert re.search(r"ca\x1b\[[\d;]+mll\x1b\[0me", done.out)


def test_a_large_batch_orders_ladders_like_single_puzzles(cli):
    rng = random.Random(3)
    words = sorted({"".join(rng.choices(LETTERS, k=3)) for _ in range(150)})
    pairs = [rng.sample(words, 2) for _ in range(150)]
    files = {"l.txt": "\n".join(words), "p.json": json.dumps(pairs)}
    args = f"ladder --batch p.json -w l.txt --alphabet {SPANISH} -f json"
    records = cli(args, files=files).records
    assert "bfs" in {record["strategy"] for record in records}
    alone = [solve_ladder(*pair, words, alphabet=SPANISH).path for pair in pairs]
    assert [record["path"] for record in records] == alone


def test_counts_of_words_that_become_alike_are_summed(cli):
    listed = "word,count\nmot,5\npât,3\npàt,3\npot,1\n"
    assert cli("ladder mat pot --alphabet a-z -f plain", stdin=listed).out == "mat pat pot\n"


@pytest.mark.parametrize(
    ("target", "listed"), [("pere", "père"), ("père", "pere"), ("pére", "père")]
)
def test_the_reason_names_the_flag_where_only_accents_differ(cli, target, listed):
    assert "--alphabet a-z" in cli(f"ladder mere {target} -f plain", stdin=listed).err


@pytest.mark.parametrize("alphabet", ["A-Z,Ç,I,İ", "A-Z,Ç,İ", "a-z,ç,ı"])
def test_a_turkish_alphabet_keeps_its_two_letters_i_in_capitals_too(alphabet):
    assert WordList(["KIR", "KİR", "ÇİT"], alphabet=alphabet).match() == ["kir", "kır", "çit"]


@pytest.mark.parametrize("alphabet", ["acgt", "abcdefghijklmnopqrstuvwxyz,ñ"])
def test_a_run_of_letters_needs_commas(alphabet):
    with pytest.raises(InputError, match="commas"):
        WordList("demo", alphabet=alphabet)


@pytest.mark.parametrize("alphabet", ["clusters", "a,x,x́,ẋ̣,x̃"])
def test_long_letters_sort_the_same_wherever_a_list_is_cut(monkeypatch, alphabet):
    words = ["ax̃", "aẋ̣", "ax́", "aa"]
    whole = lexicon_of(words, alphabet=alphabet).listed.words(2)
    monkeypatch.setattr("ladder_cli.words.pieces._PIECE", 1)
    assert sorted(lexicon_of(words, alphabet=alphabet).listed.words(2)) == sorted(whole)
