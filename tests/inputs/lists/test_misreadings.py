"""Ordinary lists that were once misread."""

import json

import pytest

from ladder_cli import InputError


@pytest.mark.parametrize(
    "data",
    [
        {"data": {"data": ["cat", "cot"]}},
        {"words": {"words": ["cat", "cot"]}},
        {"en": {"en": {"en": ["cat", "cot"]}}},
        {"data": {"data": [{"word": "cat"}, {"word": "cot"}]}},
        {"cat": {"cot": {"weight": 1}}, "cot": {"cat": {"weight": 1}}},
    ],
)
def test_a_key_under_the_same_key_is_no_neighbour(reader, data):
    assert reader.words(json.dumps(data)) == {"cat", "cot"}


@pytest.mark.parametrize("text", ["cat\xa0\ncaf\xadé\n", '["cat\xa0", "caf\xadé"]'])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_odd_spaces_are_tidied_in_any_encoding(reader, text, encoding):
    assert reader.words(text.encode(encoding)) == {"cat", "café"}


@pytest.mark.parametrize("line", ["{}.", "- {}.", "7. {}.", "{}. ", "**{}**."])
def test_a_full_stop_after_a_lone_entry_is_passed_over(reader, line):
    content = "\n".join(map(line.format, ["cat", "a.m", "etc..", "cot", "dog"]))
    assert reader.words(content) == {"cat", "cot", "dog"}


@pytest.mark.parametrize(
    "content",
    [
        "| Word |\n|---|\n| cat |\n| cot |\n",
        "Spring list\n\n| Mot |\n| :-: |\n| cat |\n| cot |\n",
        "Mot | Points\n--- | ---\ncat | 5\ncot | 3\n",
        "| Easy |\n|---|\n| cat |\n\n| Hard |\n|---|\n| cot |\n",
    ],
)
def test_the_first_row_of_a_markdown_table_is_a_header(reader, content):
    assert reader.words(content) == {"cat", "cot"}
    assert reader.notes == []


def test_entries_above_a_markdown_table_are_not_left_out_in_silence(reader):
    reader.load("hen\n| Mot |\n|---|\n| cat |\n| cot |\n")
    assert ["(hen)" in warning for warning in reader.warnings] == [True]


def test_a_legal_code_is_not_the_header_of_a_markdown_table(reader):
    assert reader.codes("| Jams |\n|---|\n| 0201 |\n| 0101 |\n") == {"0201", "0101"}
    assert reader.codes("| 0201 |\n|---|\n| 0101 |\n") == {"0201", "0101"}


@pytest.mark.parametrize(
    "content",
    [
        "cat\nword\ndog\n",
        "cat,chat\nword,mot\ndog,chien\n",
        "- word: cat\n- word: dog\n",
        "cards:\n  - word: cat\n    hint: A pet that\n      purrs.\n  - word: dog\n",
        "My word list\n\ncat noun\ndog noun\nhen noun\n",
        '["cat", "word", "dog"]',
    ],
)
def test_a_column_that_the_file_does_not_have_is_an_error(reader, content):
    with pytest.raises(InputError, match="no column 'word'"):
        reader.load(content, columns=("word",))


@pytest.mark.parametrize(
    "content",
    [
        "mot\ncat\ndog\n",
        "Spring\nmot\ncat\ndog\n",
        "Un mot par ligne\nmot,n\ncat,5\ndog,3\n",
        "Un mot par ligne\nn mot\n5 cat\n3 dog\n",
        "mot sens\ncat a small pet\ndog a pet that barks\n",
    ],
)
def test_a_column_is_found_under_any_title(reader, content):
    assert reader.words(content, columns=("mot",)) == {"cat", "dog"}


def test_a_warning_lists_each_other_name_once(reader):
    data = {"words": ["cat"], "more": {"easy": {"dog": ["hen"], "owl": ["ant"]}, "hard": ["bee"]}}
    reader.load(json.dumps(data))
    [warning] = reader.warnings
    assert warning.endswith("(it also has dog, owl, hard, keys).")


@pytest.mark.parametrize(
    "title",
    [
        "Words:\n",
        "Spring list\n\n",
        "Name: ______  Date: ______\n\n",
        "OUR WORDS\n=========\n",
        "Made for the club, 2024\nFree to use\n\n",
    ],
)
@pytest.mark.parametrize("line", ["{word} (n.)", "{word}: one of the pets", "{up} one of the pets"])
def test_the_title_of_a_glossary_gives_no_word(reader, title, line):
    listed = ["cat", "dog", "hen", "owl", "rat", "yak"]
    content = title + "".join(line.format(word=word, up=word.upper()) + "\n" for word in listed)
    assert reader.words(content) == set(listed)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_name_at_the_top_of_a_glossary_is_no_title(reader, gap):
    content = gap.join(["Rome: a city", "cat: a pet", "dog: a pet", "hen: a bird"])
    assert reader.words(content) == {"rome", "cat", "dog", "hen"}


def test_a_line_that_is_unlike_the_rest_of_a_glossary_gets_a_warning(reader):
    rows = [f"{word} [{word}] one of the pets" for word in ("cat", "dog", "hen", "owl", "rat")]
    reader.load("\n".join(rows))
    assert reader.warnings == []
    reader.load("\n".join(["Spring list", *rows]))
    assert ["(list)" in warning for warning in reader.warnings] == [True]


def test_a_terminals_colour_codes_are_passed_over(reader):
    assert reader.words("cat\nc\x1b[01;31m\x1b[Ko\x1b[m\x1b[Kt\ndog\n") == {"cat", "cot", "dog"}


def test_a_markdown_table_may_list_the_word_that_heads_it(reader):
    assert reader.words("| word |\n|---|\n| cord |\n| word |\n") == {"cord", "word"}
