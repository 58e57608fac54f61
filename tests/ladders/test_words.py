"""The words command, and the patterns that it shares with `WordList.match`."""

import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladder_cli import InputError, WordList

SPANISH = "a-z,ñ,ch,ll"
LETTERS = ["a", "c", "ch", "h", "ll", "ñ"]
SOME_LETTERS = st.sets(st.sampled_from(LETTERS), min_size=1)


@pytest.mark.parametrize(
    ("args", "status", "out"),
    [
        ("words", 0, "at cat coat cot dog"),
        ("words C?T", 0, "cat cot"),
        ("words *at --letters 4", 0, "coat"),
        ("words *t --avoid cat", 0, "at coat cot"),
        ("words x*", 1, ""),
        ("words [cd][oe][gt]", 0, "cot dog"),
        ("words [A-C]*T", 0, "at cat coat cot"),
        ("words [!c]*", 0, "at dog"),
        ("words c[^a]t --from cat -f csv", 0, "word,moves cot,1"),
        ("words c.t", 2, ""),
        ("words --allow anagram", 2, ""),
        ("words --from cot -f csv", 0, "word,moves cot,0 cat,1"),
        ("words --from cut -f csv", 0, "word,moves cat,1 cot,1"),
        ("words *at --from cot --allow add-drop -f csv", 0, "word,moves cat,1 coat,1 at,2"),
    ],
)
def test_words(cli, args, status, out):
    done = cli(args, stdin="Dog\ncot\ncoat\ncat\nat\ncat\n")
    assert done.status == status
    assert done.out.splitlines() == out.split()


@given(st.lists(st.tuples(SOME_LETTERS, st.booleans()), min_size=1, max_size=3))
def test_choices_select_as_they_would_on_tuples_of_letters(choices):
    words = [word for word in product(LETTERS, repeat=len(choices)) if "c h" not in " ".join(word)]
    pattern = ""
    expected = words
    for place, (letters, is_negated) in enumerate(choices):
        pattern += f"[{'!' if is_negated else ''}{','.join(sorted(letters))}]"
        expected = [word for word in expected if (word[place] in letters) != is_negated]
    word_list = WordList(map("".join, words), alphabet=SPANISH)
    assert word_list.match(pattern) == sorted(map("".join, expected))


@pytest.mark.parametrize(
    ("alphabet", "listed", "pattern", "matching"),
    [
        (SPANISH, "ba ca cha ha", "[bch]a", "ba cha"),
        (SPANISH, "ba ca cha ha", "[b, c, h]a", "ba ca ha"),
        (SPANISH, "ba cha da lla", "[a-c]a", "ba cha"),
        (SPANISH, "ba cha da lla", "[!a-c]a", "da lla"),
        ("a-z", "père pare pire", "p[éa]re", "pare pere"),
        (None, "père pere pire", "p[e\u0300i]re", "pire père"),
        (None, "aa ba ca da ea fa xa", "[ac-ex]a", "aa ca da ea xa"),
        (None, "aa ba ca da ea fa xa", "[a-be-f]a", "aa ba ea fa"),
        (None, "кот кит рот", "[а-л][ои]т", "кит кот"),
        ("clusters", "பாடம் படம் காலம்", "[பாகா]??", "காலம் பாடம்"),
        (None, "101 131 151 191", "1[2-5]1", "131 151"),
    ],
)
def test_a_choice_is_read_in_the_lists_own_letters(alphabet, listed, pattern, matching):
    assert WordList(listed.split(), alphabet=alphabet).match(pattern) == matching.split()


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("[ab", "a [ is never closed"),
        ("[a[b]", "a [ is never closed"),
        ("ab]", "a ] closes nothing"),
        ("a[]", "a choice is empty"),
        ("a[!]", "a choice is empty"),
        ("[a?]", "a choice holds ? or *"),
        ("[a-]", "a range lacks an end"),
        ("[a-c-e]", "two ranges share a letter"),
        ("[e-a]", "Write a-e"),
        ("[a-ch]", "'ch' can't end a range"),
        ("c_t", "'_' can't be part of a word"),
        ("[aя]", "'я' can't be part of a word"),
        ("[0-9]", "'0' can't be part of a word"),
    ],
)
def test_a_bad_pattern_is_told_its_fault(pattern, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        WordList(["cat"], alphabet=SPANISH).match(pattern)


@given(st.text("ab[]!^-,?* \n\\", max_size=8))
def test_any_text_is_a_pattern_or_an_input_error(text):
    try:
        assert set(WordList(["a", "ab"]).match(text)) <= {"a", "ab"}
    except InputError as error:
        assert str(error).startswith("In the pattern")
