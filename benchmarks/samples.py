"""Seeded inputs, grown from the bundled lists."""

import random
from collections import Counter

import networkx as nx

from ladder_cli import WordList
from ladder_cli.search.budget import Budget
from ladder_cli.words.bundled import bundled


def words(name, length):
    return sorted(bundled(name).words(length))


def up_to_level(level, length):
    return sorted(word for word, its in bundled("english").levels(length).items() if its <= level)


def save(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path


def ends_of(ladders):
    paths = map(str.split, ladders.read_text("utf-8").splitlines())
    return save(ladders.with_name("ends.txt"), (f"{path[0]} {path[-1]}" for path in paths))


def two_characters(count):
    """Words in a script of thousands of characters, each with many neighbours."""
    rng = random.Random(1)
    return [
        chr(0x4E00 + code // 3000) + chr(0x4E00 + code % 3000)
        for code in rng.sample(range(9_000_000), count)
    ]


def pairs(listed, count):
    rng = random.Random(1)
    return [" ".join(rng.sample(listed, 2)) for _ in range(count)]


def dead_ends(wheels, count):
    """The corners that the jobs start and end on are left alive."""
    numbers = random.Random(1).sample(range(10**wheels), count + 2)
    codes = (f"{number:0{wheels}}" for number in numbers)
    return [code for code in codes if code not in ("0" * wheels, "5" * wheels)][:count]


def grown(size, useful, edges, dense):
    """The teaching list, grown to `size` words by random or by best-connected neighbours.

    The work of counting depends steeply on how many words and edges lie on some ladder from lamp
    to fire, so seeds are tried until one gives about `useful` and `edges` of them.
    """
    graph = nx.Graph(WordList().lexicon.graph(4, Budget()).links)
    pool = set(up_to_level(50 if dense else 35, 4))
    for seed in range(100_000):
        rng, chosen = random.Random(seed), set(words("demo", 4))
        links = Counter(near for word in chosen for near in graph[word])
        while len(chosen) < size:
            choices = sorted(links.keys() & pool - chosen)
            least = max(map(links.get, choices)) if dense else 1
            word = rng.choice([each for each in choices if links[each] >= least])
            chosen.add(word)
            links.update(list(graph[word]))
        closed = nx.Graph([("lamp", "fire"), *graph.subgraph(chosen).edges])
        block = next(b for b in nx.biconnected_components(closed) if {"lamp", "fire"} <= b)
        found = closed.subgraph(block).number_of_edges() - 1
        if abs(len(block) - useful) <= 1 and abs(found - edges) <= 0.02 * edges:
            return sorted(chosen)
    raise LookupError("No seed grows a list of that shape.")


def multiplied(lines, times):
    """A list with the same mix of lengths: copies of it, each under another shift cipher."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    shifts = (str.maketrans(letters, letters[n:] + letters[:n]) for n in range(times))
    return [line.translate(shift) for shift in shifts for line in lines]


def counted(dictionary, rows):
    lines = multiplied(dictionary.read_text("utf-8").splitlines(), 4)[:rows]
    return (f"{line},{10**9 // rank}" for rank, line in enumerate(lines, 1))
