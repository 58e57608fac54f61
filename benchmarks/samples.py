"""Seeded inputs, grown from the bundled lists."""

import itertools
import random

from ladder_cli.inputs.bundled import bundled
from ladder_cli.search.limits import Run
from ladder_cli.words.lexicon import Lexicon


def words(name, length):
    return sorted(bundled(name).words(length))


def up_to_level(level, length):
    return sorted(word for word, its in bundled("english").rarity(length).items() if its <= level)


def save(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path


def pairs(listed, count):
    rng = random.Random(1)
    return [" ".join(rng.sample(listed, 2)) for _ in range(count)]


def dead_ends(wheels, count):
    """The corners that the jobs start and end on are left alive."""
    numbers = random.Random(1).sample(range(10**wheels), count + 2)
    codes = (f"{number:0{wheels}}" for number in numbers)
    return [code for code in codes if code not in ("0" * wheels, "5" * wheels)][:count]


def grown(size, edges, dense):
    """The teaching list, grown to `size` familiar words with about so many edges.

    The work of counting depends steeply on the edges, so seeds are tried until one has them.
    """
    graph = Lexicon(bundled("english")).adjacency(4, Run())
    pool = up_to_level(50 if dense else 35, 4)
    for seed in itertools.count():
        rng, chosen = random.Random(seed), set(words("demo", 4))
        while len(chosen) < size:
            links = {w: len(chosen.intersection(graph[w])) for w in pool if w not in chosen}
            least = max(links.values()) if dense else 1
            chosen.add(rng.choice([word for word in links if links[word] >= least]))
        found = sum(len(chosen.intersection(graph[word])) for word in chosen) / 2
        if abs(found - edges) <= 0.02 * edges:
            return sorted(chosen)


def multiplied(lines, times):
    """A list with the same mix of lengths: copies of it, each under another shift cipher."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    shifts = (str.maketrans(letters, letters[n:] + letters[:n]) for n in range(times))
    return [line.translate(shift) for shift in shifts for line in lines]
