"""Random templates, a process each, beside a plain query; and every fit beside rustworkx."""

import random
from statistics import median

import samples
from measure import Job, Runs, ours, peer, print_table

from ladder_cli import WordList

WORDS = WordList()
TEMPLATES, PATIENCE = 200, 70
MOST_MEDIAN, MOST_WORST = 3, 15  # plain queries


def jobs(scratch, options):
    listed = samples.save(scratch / "four.txt", samples.words("english", 4))
    template = ("cold", "...", "warm", "--moves", 7, "--all", "--limit", 0)
    yield Job(
        "fill: every fit of 7 moves",
        ours("fill", *template, "-w", listed, "-f", "plain"),
        {"rustworkx": peer("count_within", 7, listed, "cold", "warm", "--list")},
        answer=lambda output: sorted(output.splitlines()),
    )


def templates():
    """Yield ends with 4 to 50 moves between. Every second one has a few of a fit's letters."""
    rng, pools = random.Random(1), [samples.words("common", n) for n in (3, 4, 4, 5, 5)]
    for number in range(TEMPLATES):
        start, target = rng.sample(rng.choice(pools), 2)
        rungs = [start, *"_" * rng.randint(3, 49), target]
        if number % 2 and (path := WORDS.fill(rungs).path):
            for place in rng.sample(range(1, len(path) - 1), len(path) // 5):
                rungs[place] = "".join(rng.choice((letter, "_")) for letter in path[place])
        yield rungs


def report():
    """Print the table, and return whether every template was settled and the targets held."""
    plain, filled = Runs(), Runs()
    for rungs in templates():
        plain.add(ours("ladder", "cold", "warm", "-f", "plain"), PATIENCE, (0,))
        filled.add(ours("fill", *rungs, "-f", "plain", "-q"), PATIENCE, (0, 1))
    times = median(filled.seconds), max(filled.seconds)
    usual, worst = (time / median(plain.seconds) for time in times)
    cells = [
        f"{time:.3f} s, {x:.1f} queries" for time, x in zip(times, (usual, worst), strict=True)
    ]
    row = (f"{TEMPLATES}", *cells, f"{filled.mib:.0f} MiB", filled.failure or "all settled")
    print_table(("Templates", "Median", "Slowest", "Memory", ""), [row])
    return usual <= MOST_MEDIAN and worst <= MOST_WORST and not filled.failure
