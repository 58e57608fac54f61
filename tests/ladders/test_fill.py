import csv
import pickle
import re
from math import prod
from random import Random

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles import ladders, word_graph

from ladder_cli import InputError, Limits, WordList
from ladder_cli.ladders.fill import fits, ranking, walk
from ladder_cli.words import graph as word_graphs


def pattern_of(rungs):
    """A regular expression for the fitting ladders, with a space after each word."""
    wildcards = {"...": r"(\S+ )*", "_": r"\S+ "}
    return "".join(wildcards.get(rung, rung.replace("_", r"\S") + " ") for rung in rungs)


def every_fit(rungs, moves, words, allow):
    """The fits with the fewest moves, by matching every simple path against one pattern."""
    if "_" in rungs[0]:
        graph = word_graph(words, allow)
        firsts = list(graph)
    else:
        graph = word_graph([rungs[0], *words], allow)
        firsts = [rungs[0]]
    paths = (path for first in firsts for path in nx.all_simple_paths(graph, first, set(graph)))
    fits = [path for path in paths if re.fullmatch(pattern_of(rungs), " ".join(path) + " ")]
    if moves is None:
        moves = min((len(path) - 1 for path in fits), default=0)
    return sorted(path for path in fits if len(path) - 1 == moves)


def random_ladder(rng, start, words, allow):
    """A true ladder, though sometimes with one stray word in it."""
    graph = word_graph({*words, start}, allow)
    path = [start]
    while (onward := sorted(set(graph[path[-1]]) - set(path))) and rng.random() < 0.9:
        path.append(rng.choice(onward))
    if len(path) < 2 or rng.random() < 0.3:
        path.insert(rng.randint(1, len(path)), rng.choice(words))
    return path


def random_template(rng, start, words, allow):
    """The rungs of a random ladder with parts left out, and perhaps its number of moves."""
    path = random_ladder(rng, start, words, allow)
    rungs = []
    for place, word in enumerate(path):
        holed = "".join(rng.choice((letter, "_")) for letter in word)
        forms = [word, word, "_", holed]
        if 0 < place < len(path) - 1:
            forms += ["...", "..."]
        rungs.append(rng.choice(forms))
    return rungs, rng.choice((None, None, len(path) - 1))


def random_tastes(rng, words):
    """Some of the words as familiar, and a count for each word; either may be left out."""
    familiar = rng.choice((None, rng.sample(words, len(words) // 2 + 1)))
    counts = rng.choice((None, {word: rng.randint(2, 5) for word in words}))
    return familiar, counts


def list_with(words, counts, folder, **options):
    if counts is None:
        return WordList(words, **options)
    file = folder / "counted.csv"
    lines = [f"{word},{count}" for word, count in counts.items()]
    file.write_text("\n".join(["word,count", *lines]), "utf-8")
    return WordList(file, **options)


def unfamiliar_in(path, familiar):
    return len(set(path) - set(familiar)) if familiar else 0


def best_first(paths, familiar, counts):
    """By the fewest unfamiliar words, then the greatest product of counts, then alphabetically."""

    def order(path):
        likelihood = prod(counts.get(word, 1) for word in path) if counts else 1
        return unfamiliar_in(path, familiar), -likelihood, path

    return sorted(paths, key=order)


@pytest.mark.parametrize(
    ("module", "limit", "value", "is_ranked"),
    [
        (walk, "_PATIENCE", 200, True),
        (walk, "_PATIENCE", -1, True),
        (word_graphs, "_SMALLEST_CROWD", 2, True),
        (ranking, "_PATIENCE", -2, False),
        (ranking, "_MOST_WAITING", 1, False),
        (fits, "_MOST_EXTRA_TOTALS", -99, False),
    ],
    ids=[
        "as usual",
        "always judging again",
        "in crowds",
        "impatient",
        "out of room",
        "with no totals",
    ],
)
@given(case=ladders(most_words=7), rng=st.randoms(use_true_random=True))
def test_fill_agrees_with_a_brute_force(
    tmp_path_factory, module, limit, value, is_ranked, case, rng
):
    start, _, words, allow = case
    familiar, counts = random_tastes(rng, words)
    folder = tmp_path_factory.getbasetemp()
    word_list = list_with(words, counts, folder, allow=allow, familiar=familiar)
    for _ in range(2):
        rungs, moves = random_template(rng, start, words, allow)
        expected = best_first(every_fit(rungs, moves, words, allow), familiar, counts)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(module, limit, value)
            result = word_list.fill(rungs, moves=moves)
            found = list(result.paths())
        assert result.status == ("solved" if expected else "unsolvable")
        if is_ranked:
            assert found == expected
        else:
            assert sorted(found) == sorted(expected)
            assert found == sorted(found, key=lambda path: unfamiliar_in(path, familiar))
        if expected:
            assert result.path == found[0]
            assert result.unique == (len(expected) == 1)


@given(case=ladders(), rng=st.randoms(use_true_random=True))
def test_a_gap_between_two_words_gives_the_ladders_of_solve(tmp_path_factory, case, rng):
    start, target, words, allow = case
    assume(start != target)
    familiar, counts = random_tastes(rng, words)
    folder = tmp_path_factory.getbasetemp()
    word_list = list_with(words, counts, folder, allow=allow, familiar=familiar)
    filled = word_list.fill([start, "...", target])
    solved = word_list.solve(start, target, all_paths=True)
    assert filled.path == solved.path
    assert list(filled.paths()) == list(solved.paths())


def test_it_chooses_as_solve_does_on_a_dictionary():
    rng = Random(1)
    english = WordList("english")
    words = english.match("????")
    for _ in range(10):
        start, target = rng.sample(words, 2)
        filled = english.fill([start, "...", target])
        solved = english.solve(start, target, all_paths=True)
        assert list(filled.paths()) == list(solved.paths())


@pytest.mark.parametrize("moves", [6, 7, 12, 30])
def test_a_common_word_does_not_lure_it_on_to_a_rare_one(moves):
    path = WordList("english@3").fill("sleep ... dream", moves=moves).path
    assert "cleek" not in path


@pytest.mark.parametrize("ends", ["lamp fire", "lamp kind"])
def test_there_are_as_many_fits_as_are_counted(ends):
    words = WordList("demo22")
    start, target = ends.split()
    counts = words.count(start, target, by_moves=True).by_moves
    assert counts
    for moves in range(1, len(words) + 1):
        fits = list(words.fill([start, "...", target], moves=moves).paths())
        assert len(fits) == counts.get(moves, 0)


def test_long_templates_on_a_dictionary_take_few_steps():
    rng = Random(1)
    words = WordList("english@2")
    familiar = WordList("common@2").match("????")
    for moves in range(10, 51, 4):
        start, target = rng.sample(familiar, 2)
        result = words.fill([start, "...", target], moves=moves)
        assert result.stats["visited"] < 20_000
        if result.path:
            assert words.check(result.path).valid and len(set(result.path)) == moves + 1


@pytest.mark.parametrize(
    ("rungs", "code", "says"),
    [
        ("cold ... envy ... warm", "no_path", "rung 3, envy"),
        ("cold ... zero ... warm", "no_path", "rung 3, zero: a ladder could not pass it"),
        ("cold _ _ warm", "no_path", "rung 4, warm"),
        ("cold _ qq__ _ warm", "no_path", "rung 3, qq__: no other word"),
        ("cold _ cold", "no_path", "repeats no word"),
        ("cold _ warn_", "different_lengths", "add-drop"),
        ("cold _ _ _ wqrm", "rung_unlisted", "Rung 5, wqrm, is not in the list"),
        ("cold _ card _ warm", "forbidden", "avoided"),
    ],
)
def test_a_no_needs_no_search_and_names_its_rung(rungs, code, says):
    result = WordList("common@2", avoid=["card"]).fill(rungs)
    assert (result.reason_code, result.stats["visited"]) == (code, 0)
    assert says in result.reason


@pytest.mark.parametrize(
    ("rungs", "options", "says"),
    [
        ("lamp _ _ fire", {}, "at least 4 moves, and the rungs make 3. Add 1 blank,"),
        ("lamp fire", {}, "Add 3 blanks,"),
        ("lamp _ f_r_", {}, "From lamp to f_r_ takes at least 3 moves"),
        ("limp ... lamp _ fire", {}, "From lamp to fire takes at least 4 moves"),
        ("lamp ... fire", {"moves": 3}, "It takes at least 4 moves."),
        ("lamp ... gate ... fire", {"limits": Limits(max_moves=5)}, "It takes at least 6 moves."),
        ("zzzz _ fire", {}, "No ladder of any length leads from zzzz to fire."),
    ],
)
def test_a_template_that_is_too_short_is_told_the_fewest_moves(rungs, options, says):
    result = WordList("demo").fill(rungs, **options)
    assert result.status == "unsolvable"
    assert says in result.reason


@given(ladders())
def test_as_many_blanks_as_are_advised_are_just_enough(case):
    start, target, words, allow = case
    word_list = WordList(words, allow=allow)
    moves = word_list.solve(start, target).moves
    if moves is not None and moves > 1:
        assert f"Add {moves - 1} blank" in word_list.fill([start, target]).reason
        assert word_list.fill([start, *"_" * (moves - 1), target]).status == "solved"


def test_a_template_that_is_long_enough_is_not_told_to_grow():
    assert "at least" not in WordList("demo").fill("lamp _ zz__ _ fire").reason


def test_limits():
    words = WordList("demo")
    assert words.fill("lamp ... fire", limits=Limits(max_moves=3)).reason_code == "max_moves"
    assert words.fill("lamp ... fire", limits=Limits(max_states=5)).status == "gave_up"


@pytest.mark.parametrize(
    ("rungs", "moves", "says"),
    [
        ("cold", None, "two rungs"),
        ("cold ...", None, "between two rungs"),
        ("cold .. warm", None, "'..' is not a rung"),
        ("cold _ _ ... warm", 2, "at least 3 moves"),
        ("cold _ warm", 0, "make 2 moves"),
        ("cold ... warm", 1000, "1,000 rungs"),
        ("_ " * 1001, None, "1,000 rungs"),
    ],
)
def test_bad_templates(rungs, moves, says):
    with pytest.raises(InputError, match=says):
        WordList("demo").fill(rungs, moves=moves)


def test_a_pickled_result_lists_its_fits_and_holds_no_word_list():
    result = WordList("english@3").fill("cold _ _ _ warm")
    pickled = pickle.dumps(result)
    assert list(pickle.loads(pickled).paths()) == list(result.paths())
    assert len(list(result.paths())) == 6
    assert b"Lexicon" not in pickled
    assert b"zinc" not in pickled


def test_the_fits_are_spelled_as_they_are_written():
    words = WordList(["calle", "cabe", "callo", "cabo"], alphabet="a-z,ll")
    result = pickle.loads(pickle.dumps(words.fill("calle _ ca_o")))
    assert result.given == ["calle", "____", "ca_o"]
    assert list(result.paths()) == [["calle", "cabe", "cabo"], ["calle", "callo", "cabo"]]


@pytest.mark.parametrize("rungs", ["lamp _ _ _ _ fire", "l___ _ ___e", "lamp _ fire"])
@pytest.mark.parametrize("all_paths", [False, True])
def test_to_dict_is_what_the_command_prints(cli, rungs, all_paths):
    record = WordList("demo").fill(rungs, all_paths=all_paths).to_dict()
    printed = cli(f"fill {rungs} -w demo -f json {'--all' if all_paths else ''}").record
    del record["stats"]["seconds"], printed["stats"]["seconds"]
    assert record == printed


def test_json_and_csv_say_what_was_given(cli):
    fill = "fill lamp _ _a__ _ fire -w demo"
    assert cli(f"{fill} -f json").record["given"] == ["lamp", "____", "_a__", "____", "fire"]
    assert cli(f"{fill} -f csv").out.endswith(",true,lamp ____ _a__ ____ fire\n")
    assert cli("fill lamp _ fire -w demo -f json").record["given"] is None


def test_each_listed_fit_has_its_given_letters_where_they_stand_in_it(cli):
    listing = cli("fill aa ... c_ ... bb --moves 3 --all -f csv", stdin="aa ca ba cb ab bb")
    given = {row["path"]: row["given"] for row in csv.DictReader(listing.out.splitlines())}
    assert given["aa ca ba bb"] == "aa c_ __ bb"
    assert given["aa ab cb bb"] == "aa __ c_ bb"


def test_the_table_shows_what_was_given_and_long_letters_are_one_blank(cli):
    shown = cli("fill calle ?a?? ... ca_o -w - --alphabet a-z,ll", "calle cabe cabo").out
    rows = [line.replace("│", " ").split()[:3] for line in shown.splitlines()[4:7]]
    assert rows == [["0", "calle", "calle"], ["1", "_a__", "cabe"], ["2", "ca_o", "cabo"]]
    assert "only ladder" in shown


@pytest.mark.parametrize("form", ["plain", "csv", "json"])
def test_its_output_pipes_into_check_and_worksheet(cli, form):
    printed = cli(f"fill lamp ... fire --moves 7 -w demo -f {form}").out
    verdict = cli("check --batch - -w demo -f json", printed).record
    assert (verdict["valid"], verdict["moves"]) == (True, 7)
    assert " ".join(verdict["path"]) in cli("worksheet - -w demo", printed).out


def test_a_listing_that_is_cut_short_says_so(cli):
    listing = cli("fill l___ _ _ ___e -w demo --all --limit 2 -f json")
    assert len(listing.record["paths"]) == 2 and "shortest_count" not in listing.record
    assert "the first 2;" in listing.err


def test_ladder_with_three_words_points_to_fill(cli):
    refused = cli("ladder wheat bread toast")
    assert refused.status == 2 and "ladder-cli fill wheat ... bread ... toast" in refused.err


@pytest.mark.parametrize(("blanks", "named"), [(3, "a _ _ _ b"), (10, "these 12 rungs")])
def test_a_template_that_nothing_fits_is_quoted_whole_or_not_at_all(blanks, named):
    filled = WordList(["a", "b", "c", "d"]).fill(["a", *["_"] * blanks, "b"])
    assert filled.reason.startswith(f"No ladder fits {named} in {blanks + 1} moves without")
