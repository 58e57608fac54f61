"""`generate --keep` holds both the kept rows and the new ones to what is demanded."""

from itertools import product

import networkx as nx
import pytest
from oracles import all_shortest, word_graph

from ladder_cli import WordList

SEEDS = range(8)


@pytest.fixture(scope="module")
def demo():
    return WordList("demo")


@pytest.fixture(scope="module")
def graph(demo):
    return word_graph(demo.match())


def pair_of(puzzle):
    return frozenset((puzzle.start, puzzle.target))


def triples_of(path):
    triples = (tuple(path[place : place + 3]) for place in range(len(path) - 2))
    return {min(triple, triple[::-1]) for triple in triples}


def detours_of(puzzle):
    return puzzle.moves - sum(a != b for a, b in zip(puzzle.start, puzzle.target, strict=True))


def illegal_ladder(moves, number=0):
    """A row of four letters and this par that no list holds, so it must be replaced."""
    return [f"q{'abcdefghij'[number]}q{letter}" for letter in "abcdefghij"[: moves + 1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_unique_replaces_exactly_the_rows_with_several_ladders(demo, graph, seed):
    def is_unique(puzzle):
        return len(all_shortest(graph, puzzle.start, puzzle.target)) == 1

    old = list(demo.generate(letters=4, moves=3, count=12, seed=seed))
    new = list(demo.generate(keep=old, unique=True, seed=seed))
    assert not all(map(is_unique, old))
    assert [puzzle.replaced for puzzle in new] == [not is_unique(puzzle) for puzzle in old]
    assert all(map(is_unique, new))


@pytest.mark.parametrize("seed", SEEDS)
def test_detours_replace_exactly_the_rows_that_are_too_direct(demo, seed):
    old = list(demo.generate(letters=4, moves=4, count=12, seed=seed))
    new = list(demo.generate(keep=old, detours=1, seed=seed))
    assert 0 in map(detours_of, old)
    assert [puzzle.replaced for puzzle in new] == [detours_of(puzzle) == 0 for puzzle in old]
    assert all(puzzle.detours == detours_of(puzzle) >= 1 for puzzle in new)


@pytest.mark.parametrize("seed", SEEDS)
def test_varied_new_rows_share_no_three_words_with_kept_rows_or_each_other(demo, seed):
    kept = list(demo.generate(letters=4, moves=3, count=8, seed=seed))
    broken = [illegal_ladder(3, number) for number in range(5)]
    mended = list(demo.generate(keep=[*broken, *kept], varied=True, seed=seed))
    seen = set().union(*(triples_of(puzzle.path) for puzzle in kept))
    for puzzle in mended[:5]:
        assert puzzle.replaced
        assert seen.isdisjoint(triples_of(puzzle.path))
        seen |= triples_of(puzzle.path)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_row_repeats_no_kept_puzzle_either_way_round(demo, graph, seed):
    pairs = [
        (start, target)
        for start, target in product(sorted(graph), repeat=2)
        if start < target and nx.has_path(graph, start, target)
        if nx.shortest_path_length(graph, start, target) == 6
    ]
    only_one_left = pairs.pop(seed)
    new, *kept = demo.generate(keep=[illegal_ladder(6), *pairs], seed=seed)
    assert pair_of(new) == frozenset(only_one_left)
    assert [(puzzle.start, puzzle.target) for puzzle in kept] == pairs
