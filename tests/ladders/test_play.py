import os
import signal
import subprocess
from contextlib import suppress

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lexicons import lexicon_of
from oracles import all_shortest, ladders, word_graph
from running import heed_ctrl_c, read_until, start

from ladder_cli import Limits
from ladder_cli.ladders.play import Hint, Reveal, Unplayable, start_round
from ladder_cli.messages import Notes


def new_round(first, last, listed, **rules):
    lexicon = lexicon_of(listed, **rules)
    return start_round(first, last, lexicon=lexicon, limits=Limits(), progress=Notes().progress)


def assert_told_the_truth(game, graph):
    """The standing and the hint are those of the graph without the words that were left behind."""
    unused = graph.subgraph(set(graph) - set(game.path[:-1]))
    moves_from = nx.single_source_shortest_path_length(unused, game.target)
    moves_left = moves_from.get(game.last_word)
    is_on_course = moves_left is not None and game.moves + moves_left == game.par
    assert game.standing().moves_left == moves_left
    assert (game.standing().undos_to_par == 0) == is_on_course
    if moves_left is None:
        assert game.hint() is None
    elif not game.is_finished:
        assert moves_from[game.hint().word] == moves_left - 1


@given(ladders(), st.randoms(use_true_random=True))
def test_a_wandering_player_is_told_the_truth(case, rng):
    first, last, words, allow = case
    graph = word_graph([first, *words], allow)
    game = new_round(first, last, words, allow=allow)
    if not nx.has_path(graph, first, last):
        assert isinstance(game, Unplayable)
        return
    for word in rng.choices(words, k=12):
        if game.is_finished:
            break
        is_legal = word in graph[game.last_word] and word not in game.path
        assert (game.move(word) is None) == is_legal
        assert_told_the_truth(game, graph)


def test_hints_grow_lead_by_familiar_words_and_start_again_after_a_move():
    game = new_round("four", "five", "english@3")
    for reveal in (Reveal.PLACE, Reveal.LETTER, Reveal.WORD, Reveal.WORD):
        assert game.hint() == Hint(reveal, "foul", gives_up_par=True)
    assert game.hints == 3
    assert game.move("foul") is None
    assert game.hint().reveal == Reveal.PLACE
    assert game.hints == 4


def test_undo_goes_back_as_far_as_the_start():
    game = new_round("lamp", "fire", "demo")
    game.move("lame")
    assert game.undo()
    assert not game.undo()
    assert game.path == ["lamp"]


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("lump", "not in the list"),
        ("lime", "changes 2 letters"),
        ("LAMP", "already"),
        ("a b", "not a word"),
    ],
)
def test_a_wrong_word_is_told_why(typed, says):
    game = new_round("lamp", "fire", "demo")
    assert says in game.move(typed)
    assert game.moves == 0


def test_a_round_from_a_pipe_at_forty_columns(cli):
    done = cli(
        "play lamp fire -w demo --avoid mire", stdin="limp\n:where\n?\n?\n:undo\n", COLUMNS="40"
    )
    *screen, replay = done.out.splitlines()
    assert (done.status, replay) == (3, "ladder-cli play lamp fire --words demo --avoid mire")
    assert "detour" in done.out and "Change letter 4, the p, to e." in done.out
    assert "\nA shortest way to finish:\nlamp lame fame fare fire\n" in done.out
    assert max(map(len, screen)) <= 40 and "\x1b" not in done.out


def test_a_seed_makes_the_puzzle_and_json_scores_it(cli):
    path = cli("generate --letters 4 --moves 4 --seed 9 -f json").record["path"]
    done = cli("play --seed 9 -f json", stdin="\n".join(["?", *path[1:]]))
    score = [done.record[key] for key in ("finished", "path", "moves", "fewest_moves", "hints")]
    assert (done.status, score) == (0, [True, path, 4, 4, 1])


@pytest.mark.parametrize(
    ("args", "status"),
    [
        ("lamp zinc", 1),
        ("lamp lamp", 0),
        ("--moves 20", 1),
        ("lamp", 2),
        ("lamp fire --seed 1", 2),
        ("-w -", 2),
    ],
)
def test_statuses(cli, args, status):
    assert cli(f"play -w demo {args}").status == status


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("key", "status"), [(b"\x04", 3), (b"\x03", -signal.SIGINT)], ids=["^D", "^C"]
)
def test_on_a_real_terminal(key, status):
    import fcntl
    import termios

    def take_the_terminal():
        heed_ctrl_c()
        os.setsid()
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    screen, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    with start("play lamp fire -w demo", preexec_fn=take_the_terminal, **streams) as process:
        read_until(screen, b"lamp > ")
        os.write(screen, b"lamx\x7fe\n")  # with a slip rubbed out
        read_until(screen, b"lame > ")
        for _ in range(60):  # a key that comes just as the prompt is drawn can be missed
            os.write(screen, key)
            with suppress(subprocess.TimeoutExpired):
                if process.wait(0.5) is not None:
                    break
        assert process.returncode == status
    assert termios.tcgetattr(terminal)[3] & termios.ECHO
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize(
    ("args", "hints"),
    [
        ("at cat --allow add-drop", ["Add a letter in place 1.", "Add c in place 1.", "Try cat."]),
        ("cart cat --allow add-drop", ["Drop a letter.", "Drop letter 3.", "Try cat."]),
        (
            "act cat --allow anagram",
            ["Shuffle the letters.", "Shuffle the letters, starting with c.", "Try cat."],
        ),
    ],
)
def test_hints_for_other_kinds_of_move(cli, args, hints):
    assert "\n".join(hints) in cli(f"play {args}", stdin="???\n").out


def test_words_that_are_no_move_point_to_the_commands(cli):
    out = cli("play cold warm", "help\nquit\n").out.replace("\n", " ")
    assert "type ? alone" in out and "type :quit" in out


def test_a_hint_that_gives_up_par_says_so(cli):
    files = {"w.txt": "aa ab bb ac cc cb", "f.txt": "ac cc cb"}
    assert "finish over par" in cli("play aa bb -w w.txt --familiar f.txt", "?\n", files).out
    assert "finish over par" not in cli("play aa bb -w w.txt", "?\n", files).out


@pytest.mark.parametrize("more", ["", "--familiar common", "cold"])
def test_a_fixed_target(cli, more):
    assert cli(f"play --to hell -f json {more}", ":quit\n").record["target"] == "hell"


def test_a_par_that_needs_an_unfamiliar_word_says_so_and_names_it_only_at_the_end(cli):
    greeting, ending = cli("play pig sty -w english@3", ":quit\n").out.split(":quit\n")
    assert "only through an unfamiliar word" in greeting
    assert "sig" not in greeting
    assert "such as sig" in ending


@given(ladders(), st.randoms(use_true_random=True))
def test_par_is_said_to_need_an_unfamiliar_word_just_when_it_does(case, rng):
    first, last, words, allow = case
    familiar = rng.sample(words, len(words) // 2 + 1)
    shortest = all_shortest(word_graph([first, *words], allow), first, last)
    if shortest:
        game = new_round(first, last, words, allow=allow, familiar=familiar)
        has_familiar_way = any(set(path[1:-1]) <= set(familiar) for path in shortest)
        assert bool(game.unfamiliar_for_par) != has_familiar_way
