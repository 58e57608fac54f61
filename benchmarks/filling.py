"""Random templates, a process each, beside a plain query; and every fit beside rustworkx."""

import random

import samples
from measure import Job, Runs, ours, peer
from scores import print_table

from ladder_cli import WordList

TEMPLATES = 200
PATIENCE = 70  # seconds for one template

# The targets, in plain queries.
MOST_MEDIAN = 3
MOST_SLOWEST = 15


def jobs(scratch, options):
    listed = samples.save(scratch / "four.txt", samples.words("english", 4))
    template = ("cold", "...", "warm", "--moves", 7, "--all", "--limit", 0)
    yield Job(
        "fill: every fit of 7 moves",
        ours("fill", *template, "-w", listed, "-f", "plain"),
        peers={"rustworkx": peer("count_within", 7, listed, "cold", "warm", "--list")},
        most_time=1,
        answer=lambda output: sorted(output.splitlines()),
    )


def templates():
    """Yield ends with 4 to 50 moves between. Every second one has a few of a fit's letters."""
    rng = random.Random(1)
    english = WordList()
    pools = [samples.words("common", letters) for letters in (3, 4, 4, 5, 5)]
    for number in range(TEMPLATES):
        start, target = rng.sample(rng.choice(pools), 2)
        blanks = ["_"] * rng.randint(3, 49)
        rungs = [start, *blanks, target]
        fit = english.fill(rungs).path if number % 2 else None
        if fit:
            for place in rng.sample(range(1, len(fit) - 1), len(fit) // 5):
                rungs[place] = "".join(rng.choice((letter, "_")) for letter in fit[place])
        yield rungs


def report_templates():
    """Print the table, and tell whether every template was settled and the targets held."""
    queries = Runs()
    fills = Runs()
    for rungs in templates():
        queries.add(ours("ladder", "cold", "warm", "-f", "plain"), PATIENCE)
        fills.add(ours("fill", *rungs, "-f", "plain", "-q"), PATIENCE, statuses=(0, 1))

    def shown(seconds):
        return f"{seconds:.3f} s, {seconds / queries.median:.1f} queries"

    slowest = max(fills.seconds)
    row = (
        str(TEMPLATES),
        shown(fills.median),
        shown(slowest),
        f"{fills.mib:.0f} MiB",
        fills.failure or "all settled",
    )
    print_table(("Templates", "Median", "Slowest", "Memory", ""), [row])
    return (
        not fills.failure
        and fills.median <= MOST_MEDIAN * queries.median
        and slowest <= MOST_SLOWEST * queries.median
    )
