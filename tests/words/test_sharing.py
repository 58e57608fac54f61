"""One word list, used from other processes and from threads."""

import multiprocessing
import pickle
from concurrent.futures import ThreadPoolExecutor
from operator import methodcaller

import pytest

from ladder_cli import WordList

FILES = {
    "plain.txt": "cold\ncord\ncard\nWard\nword\nworm\nwarm\n",
    "counts.csv": "word,count\ncold,9\ncord,2.5\ncard,7\nward,3\nword,8\nworm,1\nwarm,6\n",
}
KINDS = {
    "dictionary": {"sources": ["common"]},
    "plain file": {"sources": ["plain.txt"], "familiar": "common", "avoid": ["worm"]},
    "counts": {"sources": ["counts.csv"], "allow": ["add-drop", "anagram"]},
    "union": {"sources": ["demo", "counts.csv", ["cork"]]},
    "long letters": {"sources": ["counts.csv"], "alphabet": "a-z,ch,ll"},
    "clusters": {"sources": ["plain.txt"], "alphabet": "clusters"},
}


@pytest.fixture
def make(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return lambda sources, **options: WordList(*sources, **options)


def answers(word_list):
    """Ask enough to fill every kind of index and cache."""
    found = [word_list.match("c???"), word_list.around("cold")]
    for method in ("auto", "substitute", "buckets"):
        found.append(word_list.solve("cold", "warm", neighbours=method).path)
    found.append(word_list.solve("cold", "wram").reason)
    return found


@pytest.mark.parametrize("kind", KINDS)
def test_a_used_list_answers_the_same_once_pickled(make, kind):
    word_list = make(**KINDS[kind])
    expected = answers(word_list)
    assert answers(pickle.loads(pickle.dumps(word_list))) == expected


def test_a_dictionary_travels_without_its_words_or_indexes():
    word_list = WordList("english")
    answers(word_list)
    word_list.solve("cold", "warm", minimise="unfamiliar")
    assert len(pickle.dumps(word_list)) < 4000  # its four-letter words alone would take 25,000


def test_used_lists_work_in_a_spawned_pool(make):
    word_lists = [make(**settings) for settings in KINDS.values()]
    around_cold = methodcaller("around", "cold")
    expected = list(map(around_cold, word_lists))
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.map(around_cold, word_lists) == expected


@pytest.mark.parametrize("kind", KINDS)
def test_threads_share_a_list_that_nothing_has_indexed(make, kind):
    expected = answers(make(**KINDS[kind]))
    shared = make(**KINDS[kind])
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answers, [shared] * 4)) == [expected] * 4
