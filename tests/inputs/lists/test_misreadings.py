"""Ordinary lists that were once misread."""

import json

import pytest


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
