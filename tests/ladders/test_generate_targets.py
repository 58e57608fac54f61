"""`generate --targets` makes one puzzle for each word of a list."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_shortest, word_graph

from ladder_cli import InputError, Limits, WordList

pytestmark = pytest.mark.filterwarnings("ignore:No puzzle", "ignore:`varied` ran out")

THREE_LETTER_WORDS = ["".join(letters) for letters in product("abcd", repeat=3)]


def starts_for(target, moves, *, graph, usable, unique):
    starts = set()
    for start in usable - {target}:
        paths = all_shortest(graph, start, target)
        has_par = any(len(path) == moves + 1 and usable.issuperset(path) for path in paths)
        if has_par and (len(paths) == 1 or not unique):
            starts.add(start)
    return starts


@given(rng=st.randoms(use_true_random=True), unique=st.booleans(), varied=st.booleans())
def test_each_word_has_its_own_par_or_else_another_or_else_is_named(rng, unique, varied):
    words = rng.sample(THREE_LETTER_WORDS, 18)
    familiar = set(rng.sample(words, 13))
    targets = rng.sample(words, 6)
    pars = [2, 4, 3]
    graph = word_graph(words)

    run = WordList(words, familiar=familiar).generate(
        targets=targets, moves=pars, unique=unique, varied=varied, seed=rng.randrange(99)
    )
    puzzles = {puzzle.target: puzzle for puzzle in run}

    assert list(puzzles) == sorted(puzzles)
    assert run.status == ("solved" if len(puzzles) == len(targets) else "unsolvable")
    for number, target in enumerate(sorted(targets)):
        usable = familiar | {target}
        reversals = {other for other in puzzles if other < target == puzzles[other].start}
        starts = {
            par: starts_for(target, par, graph=graph, usable=usable, unique=unique) - reversals
            for par in pars
        }
        if not any(starts.values()):
            assert target not in puzzles
            assert f"ends in {target}" in run.reason
            continue
        puzzle = puzzles[target]
        own_par = pars[number % len(pars)]
        assert puzzle.moves == own_par or not starts[own_par]
        assert puzzle.start in starts[puzzle.moves]
        assert puzzle.path in all_shortest(graph, puzzle.start, target)
        assert usable.issuperset(puzzle.path)


@pytest.mark.parametrize("seed", range(4))
def test_a_lone_word_gets_the_puzzle_that_to_gives(seed):
    words = WordList("english@3")
    settings = {"moves": 4, "detours": 1, "exclude": [("bear", "wolf")], "seed": seed}
    assert list(words.generate(targets=["gold"], **settings)) == list(
        words.generate(to="gold", **settings)
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_ladder_gives_away_a_word_of_another(seed):
    spelling_words = ["rain", "pain", "boat", "coat", "seed", "cat", "dog", "cake"]
    run = WordList(familiar="easy").generate(targets=spelling_words, moves=3, seed=seed)
    printed = [word for puzzle in run for word in puzzle.path]
    assert len(printed) == len(set(printed)) == 4 * len(spelling_words)


def test_each_word_without_a_puzzle_is_named_with_its_cause_and_the_rest_go_on(cli):
    command = "generate --targets - --moves 3 -w demo --never n.txt --first-date 2027-01-04 -f json"
    done = cli(f"{command} -q", stdin="zinc wine Fire firm lamp", files={"n.txt": "wine lame limp"})
    assert [(row["target"], row["date"]) for row in done.records] == [("fire", "2027-01-04")]
    assert done.status == 1
    assert "firm is not in the list" in done.err
    assert "ends in lamp. There would be one without --never." in done.err
    assert "wine is ruled out by --avoid or --never" in done.err
    assert "zinc" in done.err


def test_accents_do_not_upset_the_alphabetical_order():
    run = WordList(["élan", "plan", "zoo", "woo"]).generate(targets=["zoo", "élan"], moves=1)
    assert [puzzle.target for puzzle in run] == ["élan", "zoo"]


def test_a_limit_makes_the_answer_unknown_for_each_word():
    limits = Limits(max_states=3)
    run = WordList("demo").generate(targets=["fire", "lamp"], moves=3, limits=limits)
    assert list(run) == []
    assert run.status == "gave_up"
    assert run.reason.count("No puzzle was made for") == 2


@pytest.mark.parametrize("other", ["--to fire", "--letters 4", "--count 2"])
def test_it_takes_the_place_of_three_options(cli, other):
    done = cli(f"generate --targets demo --moves 3 {other}")
    assert done.status == 2
    assert f"Drop {other.split()[0]}: --targets makes" in done.err


def test_an_empty_list_is_an_error():
    with pytest.raises(InputError, match="`targets` has no words"):
        WordList("demo").generate(targets=[], moves=3)
