"""Seeded inputs, grown from the bundled lists."""

import random

from ladder_cli.inputs.bundled import bundled
from ladder_cli.words.rules import Rules


def words(name, length):
    return sorted(bundled(name).words(length))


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


def grown(size, dense):
    """The teaching list, grown by neighbours: any familiar one, or the best-connected."""
    rng, is_move = random.Random(1), Rules().is_move
    chosen = words("demo", 4)
    pool = [word for word in words("common", 4) if word not in chosen]
    links = {word: sum(is_move(word, other) for other in chosen) for word in pool}
    while len(chosen) < size:
        least = max(links.values()) if dense else 1
        chosen.append(rng.choice([word for word in links if links[word] >= least]))
        del links[chosen[-1]]
        for word in links:
            links[word] += is_move(word, chosen[-1])
    return chosen


def multiplied(lines, times):
    """A list with the same mix of lengths: copies of it, each under another shift cipher."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    shifts = (str.maketrans(letters, letters[n:] + letters[:n]) for n in range(times))
    return [line.translate(shift) for shift in shifts for line in lines]
