"""Spoil one par or one stored word in a file of each form: a strict batch must fail or warn."""

import json
import random
import string
import warnings
from itertools import product
from typing import NamedTuple

import networkx as nx
import pytest
from forms import workbook
from oracles import word_graph

from ladder_cli import InputError, WordList, read_puzzles

WORDS = random.Random(1).sample(["".join(word) for word in product("abcde", repeat=3)], 45)
GRAPH = word_graph(WORDS)
TRIES = 12


class Puzzle(NamedTuple):
    start: str
    target: str
    par: object
    path: list[str]


def record(puzzle, names=("start", "target", "moves", "path")):
    return dict(zip(names, puzzle, strict=True))


def cells(puzzle):
    return [puzzle.start, puzzle.target, str(puzzle.par), " ".join(puzzle.path)]


def table(header, delimiter=","):
    def write(puzzles):
        lines = [delimiter.join(cells(puzzle)) for puzzle in puzzles]
        return "\n".join([header, *lines] if header else lines)

    return write


def as_json(shape):
    return lambda puzzles: json.dumps([shape(puzzle) for puzzle in puzzles])


def each_on_a_line(template, above="", below=""):
    def write(puzzles):
        lines = [template.format(*puzzle[:3], json.dumps(puzzle.path)) for puzzle in puzzles]
        return "\n".join([above, *lines, below])

    return write


def with_two_routes(puzzle):
    sound = nx.shortest_path(GRAPH, puzzle.start, puzzle.target)
    return {"a": puzzle.start, "b": puzzle.target, "n": puzzle.par, "ways": [sound, puzzle.path]}


class Form(NamedTuple):
    name: str
    write: object
    fields: str = ""
    stores: tuple[str, ...] = ("par", "word")
    reads_unaided: bool = True


FORMS = [
    Form("pars.txt", each_on_a_line("{0} {1} {2}"), stores=("par",)),
    Form("paths.txt", lambda all: "\n".join(" ".join(x.path) for x in all), stores=("word",)),
    Form("usual.csv", table("start,target,moves,path")),
    Form("usual.tsv", table("From\tTo\tPar\tSolution", "\t")),
    Form("titled.csv", table("Spring;;;\nbegin;end;expected;answer", ";")),
    Form("table.md", table("start|target|par|ladder", "|")),
    Form("positions.csv", table(None), fields="start=1,target=2,moves=3,path=4"),
    Form("sheet.xlsx", lambda all: workbook([["from", "to", "par", "path"], *map(cells, all)])),
    Form("usual.json", as_json(record)),
    Form("middles.json", as_json(lambda x: record(x._replace(path=x.path[1:-1])))),
    Form("only-paths.json", as_json(lambda x: {"par": x.par, "solution": x.path})),
    Form("arrays.json", as_json(lambda x: x[:3]), stores=("par",)),
    Form("routes.json", as_json(with_two_routes), fields="start=a,target=b,moves=n,path=ways"),
    Form("days.json", lambda all: json.dumps(dict(enumerate(map(record, all))))),
    Form("lines.jsonl", lambda all: "\n".join(json.dumps(record(x)) for x in all)),
    Form(
        "game.js",
        each_on_a_line("{{from: '{0}', to: '{1}', par: {2}, path: {3}}},", "let all = [", "];"),
    ),
    Form(
        "tuples.py",
        each_on_a_line("('{0}', '{1}', {2}, {3}),", "ALL = [", "]"),
        fields="start=1,target=2,moves=3,path=4",
    ),
    Form(
        "examples.txt",
        each_on_a_line('Input: start = "{0}", end = "{1}", path = {3}\nOutput: {2}'),
        fields="moves=Output",
    ),
    # Nothing says what some of these fields are, so even a sound file gets a warning or an error.
    Form("no-header.csv", table(None), reads_unaided=False),
    Form("unknown.csv", table("start,target,steps,sample"), reads_unaided=False),
    Form("short-keys.json", as_json(with_two_routes), reads_unaided=False),
    Form("tuples.json", as_json(list), reads_unaided=False),
]


def sound_puzzles(rng):
    puzzles = []
    for _ in range(rng.choice([1, 2, 5])):
        start = rng.choice(sorted(max(nx.connected_components(GRAPH), key=len)))
        paths = nx.single_source_shortest_path(GRAPH, start)
        path = rng.choice(sorted(path for path in paths.values() if len(path) > 3))
        puzzles.append(Puzzle(start, path[-1], len(path) - 1, path))
    return puzzles


def spoiled(puzzle, what, rng):
    if what == "par":
        return puzzle._replace(par=rng.choice([puzzle.par + 1, puzzle.par - 1, -1, 99, 2.5]))
    path = list(puzzle.path)
    step = rng.randrange(1, len(path) - 1)
    unlisted = rng.choice(string.ascii_lowercase[5:])
    word = path[step]
    path[step] = rng.choice([unlisted + word[1:], unlisted * 3, word + unlisted, word[:2] + "4"])
    return puzzle._replace(path=path)


def passes_in_silence(form, puzzles, folder):
    content = form.write(puzzles)
    file = folder / form.name
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            rows = read_puzzles(file, fields=form.fields)
            results = list(WordList(WORDS).solve_many(rows, strict=True))
        except InputError:
            return False
    # A skipped title is only a note, which --quiet would drop.
    warned = any("skipped the title" not in str(warning.message) for warning in caught)
    return not warned and all(result.ok for result in results)


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.name)
def test_a_strict_batch_never_passes_a_spoiled_file_in_silence(form, tmp_path):
    rng = random.Random(form.name)
    for _ in range(TRIES):
        puzzles = sound_puzzles(rng)
        assert passes_in_silence(form, puzzles, tmp_path) == form.reads_unaided, puzzles
        place = rng.randrange(len(puzzles))
        puzzles[place] = spoiled(puzzles[place], rng.choice(form.stores), rng)
        assert not passes_in_silence(form, puzzles, tmp_path), puzzles
