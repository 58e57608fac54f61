"""Seeded inputs, grown from the bundled lists."""

import random
import string
from collections import Counter

import networkx as nx

from ladder_cli import WordList
from ladder_cli.words.bundled import bundled

FIRST_IDEOGRAPH = 0x4E00
IDEOGRAPHS = 3000
MOST_SEEDS = 100_000


def words(name, length):
    return sorted(bundled(name).words(length))


def up_to_level(level, length):
    """Return the words of the default dictionary that are no rarer than a SCOWL level."""
    levels = bundled("english@3").levels(length)  # pinned, so that the lists stay the same
    return sorted(word for word in levels if levels[word] <= level)


def save(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path


def ends_of(ladders):
    """Save the two ends of each ladder in a file beside it, and return that file."""
    paths = [line.split() for line in ladders.read_text("utf-8").splitlines()]
    return save(ladders.with_name("ends.txt"), (f"{path[0]} {path[-1]}" for path in paths))


def two_characters(count):
    """Return words in a script of thousands of characters, each with many neighbours."""
    numbers = random.Random(1).sample(range(IDEOGRAPHS**2), count)
    places = (divmod(number, IDEOGRAPHS) for number in numbers)
    return [chr(FIRST_IDEOGRAPH + first) + chr(FIRST_IDEOGRAPH + last) for first, last in places]


def pairs(listed, count):
    rng = random.Random(1)
    return [" ".join(rng.sample(listed, 2)) for _ in range(count)]


def dead_ends(wheels, count):
    """Return random codes, but never the two that the jobs start and end on."""
    alive = ("0" * wheels, "5" * wheels)
    numbers = random.Random(1).sample(range(10**wheels), count + len(alive))
    codes = (f"{number:0{wheels}}" for number in numbers)
    return [code for code in codes if code not in alive][:count]


def grown(size, useful, edges, dense):
    """Return the teaching list, grown to `size` words by random or by best-connected neighbours.

    The work of counting depends steeply on how many words and edges lie on some ladder from lamp
    to fire, so seeds are tried until one gives about `useful` and `edges` of them.
    """
    english = WordList()
    graph = nx.Graph({word: english.neighbours(word) for word in words("english", 4)})
    pool = set(up_to_level(50 if dense else 35, length=4))
    for seed in range(MOST_SEEDS):
        chosen = _grow(graph, pool, size=size, dense=dense, rng=random.Random(seed))
        word_count, edge_count = _size_of_useful_part(graph.subgraph(chosen))
        if abs(word_count - useful) <= 1 and abs(edge_count - edges) <= 0.02 * edges:
            return sorted(chosen)
    raise LookupError("No seed grows a list of that shape.")


def _grow(graph, pool, *, size, dense, rng):
    chosen = set(words("demo", 4))
    links = Counter(near for word in chosen for near in graph[word])
    while len(chosen) < size:
        candidates = sorted(links.keys() & (pool - chosen))
        fewest_links = max(map(links.get, candidates)) if dense else 1
        word = rng.choice([each for each in candidates if links[each] >= fewest_links])
        chosen.add(word)
        links.update(list(graph[word]))
    return chosen


def _size_of_useful_part(graph):
    """Count the words and edges on some ladder: with an edge between its ends, they are a block."""
    closed = nx.Graph([("lamp", "fire"), *graph.edges])
    block = next(each for each in nx.biconnected_components(closed) if {"lamp", "fire"} <= each)
    return len(block), closed.subgraph(block).number_of_edges() - 1


def multiplied(lines, times):
    """Return a list with the same mix of lengths: copies of it, each under another shift cipher."""
    letters = string.ascii_lowercase
    shifts = (str.maketrans(letters, letters[n:] + letters[:n]) for n in range(times))
    return [line.translate(shift) for shift in shifts for line in lines]


def counted(dictionary, rows):
    """Return rows of CSV, each a word and a count that falls as Zipf's law says."""
    lines = multiplied(dictionary.read_text("utf-8").splitlines(), times=4)[:rows]
    return (f"{line},{10**9 // rank}" for rank, line in enumerate(lines, start=1))
