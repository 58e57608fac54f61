"""The lists that come with the program."""

import hashlib
from functools import cache
from pathlib import Path

import pytest
from lexicons import lexicon_of

from ladder_cli import solve_ladder
from ladder_cli.words.bundled import DICTIONARY_LEVELS, bundled, easy_clues


@cache
def every_word(name):
    listed = bundled(name)
    return {word for length in listed.lengths() for word in listed.words(length)}


@pytest.mark.parametrize(
    ("edition", "digest"),
    [
        ("common@1", "76396e01c628d0b0"),
        ("common@2", "76396e01c628d0b0"),
        ("english@1", "11bc83f70e7ce623"),
        ("english@2", "a41df1e3ae379b34"),
        ("english-large@1", "4982fdbba2c51b36"),
        ("english-large@2", "6b325745d12bdc82"),
        ("common@3", "76396e01c628d0b0"),
        ("english@3", "950049e57f3aae78"),
        ("english-large@3", "419bf87e285ea45b"),
        ("common@4", "07f0765ade550d10"),
        ("english@4", "acaf63c929f2217e"),
        ("english-large@4", "faa176e2b7cfc13f"),
    ],
)
def test_an_edition_never_changes(edition, digest):
    listed = bundled(edition)
    levels = (pair for length in listed.lengths() for pair in listed.levels(length).items())
    text = "".join(sorted(f"{word} {level}\n" for word, level in levels))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize(
    ("selection", "digest"),
    [("base", "ab3cbf2a230178fd"), ("sensitive", "6deefbd6d536dd21"), ("odd", "e4afa0e7e2d15794")],
)
def test_the_selections_that_a_seed_depends_on_never_change(selection, digest):
    text = " ".join(sorted(every_word(selection)))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("name", ["english", "english-large"])
def test_the_fourth_edition_has_the_words_of_the_third(name):
    assert every_word(f"{name}@4") == every_word(f"{name}@3")


def test_the_fourth_edition_drops_seldom_used_words_from_common():
    before = every_word("common@3")
    after = every_word("common@4")
    assert after < before
    assert len(after) >= 0.8 * len(before)
    assert before - after > {"wist", "calk", "fogy", "glads", "snugs", "golds", "deaves"}
    assert after > {"watt", "quay", "byte", "wren", "glad", "snug", "gold"}


@pytest.mark.parametrize(("edition", "is_unfamiliar"), [("english@3", False), ("english", True)])
def test_a_dictionary_takes_its_familiar_words_from_its_own_edition(edition, is_unfamiliar):
    assert lexicon_of(edition).is_unfamiliar("wist") == is_unfamiliar
    assert not lexicon_of(edition).is_unfamiliar("wish")


def test_the_dictionaries_nest_and_are_clean():
    common, english, large = map(every_word, DICTIONARY_LEVELS)
    assert {"cold", "spice", "axe", "cafe", "grey", "colour", "realise"} < english
    assert common < english < large
    assert every_word("english@1") < every_word("english@2") < english == every_word("english@3")
    assert {"app", "techs", "bio", "bots", "intro", "donut", "lochs"} < english - common
    assert large.isdisjoint({"govt", "blvd", "mph"})
    assert all(word.isascii() and word.isalpha() and word.islower() for word in large)
    assert large.isdisjoint({"shit", "shitty", "fucked", "wops", "twat", "arse", "shat"})


def test_no_word_is_stored_twice():
    files = (Path(__file__).parents[2] / "wordlists/scowl").glob("*.txt")
    lines = [line for file in files for line in file.read_text().splitlines()]
    stored = [line for line in lines if not line.startswith("[")]
    assert len(stored) == len(every_word("english-large"))


def test_other_spellings_are_never_preferred():
    english = bundled("english")
    added = every_word("english") - every_word("english@1")
    assert min(english.levels(len(word))[word] for word in added) == 50


def test_base_has_no_inflections():
    base = every_word("base")
    assert base < every_word("common@3")
    assert base > {"news", "bus", "seed", "ring", "water", "glass", "bed", "this"}
    assert base.isdisjoint({"cats", "ran", "baked", "mice", "bigger", "making", "was", "cities"})


def test_sensitive_words_are_legal():
    sensitive = every_word("sensitive")
    assert sensitive < every_word("english-large")
    assert sensitive > {"raped", "lynched", "slaves", "heroin", "poop"}
    assert sensitive.isdisjoint({"rapped", "grape", "butter", "peer", "assess", "cold"})


@pytest.mark.parametrize(("words", "familiar"), [("english", None), (["rape", "rare"], "common")])
def test_a_sensitive_word_is_never_familiar(words, familiar):
    other_ways = ["tale", "take", "tame", "cape", "gape", "nape", "taps", "type"]
    result = solve_ladder(
        "tape", "rare", words, familiar=familiar, minimise="unfamiliar", avoid=other_ways
    )
    assert result.cost == 1


def test_easy_words_have_clues_that_do_not_give_them_away():
    clues = easy_clues()
    assert len(clues) >= 1200
    assert clues.keys() == every_word("easy") <= every_word("common") - every_word("sensitive")
    for word, clue in clues.items():
        assert 3 <= len(word) <= 5
        assert clue
        assert word not in clue.lower()


@pytest.mark.parametrize("letters", [3, 4])
def test_easy_words_make_dozens_of_puzzles(cli, letters):
    args = f"generate --letters {letters} --moves 4 --count 48 --familiar easy --seed 1 -f json"
    ends = {record[end] for record in cli(args).records for end in ("start", "target")}
    assert len(ends) == 2 * 48
