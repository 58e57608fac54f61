"""Start-up, single queries, batches, analysis and padlocks, each beside its peers."""

import csv
import subprocess
import sys

import samples
from measure import Job, ours, peer

QUERIES = ("cold warm", "chaos order", "charge comedo", "atlases cabaret")


def jobs(scratch, options):
    for form, modules, most in (
        ("plain", "click", 1.25),
        ("table", "click, rich.console, rich.table", 1.4),
    ):
        yield Job(
            f"cold warm, {form}",
            ours("ladder", "cold", "warm", "-f", form),
            {f"import {modules}": [sys.executable, "-c", f"import {modules}"]},
            most_time=most,
            answer=None,
        )

    if not options.dictionary.is_file():
        sys.exit(f"No {options.dictionary}: install wamerican-insane, or pass --dictionary.")
    for query in QUERIES:
        yield Job(
            f"big list: {query}",
            ours("ladder", *query.split(), "-w", options.dictionary, "-f", "plain"),
            {"textbook": peer("textbook_ladder", options.dictionary, *query.split())},
            most_time=1 / 2,
            answer=path_outlines,
            mean_of="big list",
        )

    table = samples.save(scratch / "counts.csv", samples.counted(options.dictionary, 2_000_000))
    yield Job(
        "table of 2 million counts",
        ours("ladder", "chaos", "order", "-w", table, "-f", "plain"),
        {"dict(csv.reader)": peer("read_counts", table)},
        most_time=2,
        most_mib=300,
        answer=None,
    )

    five = samples.words("english-large", 5)
    listed = samples.save(scratch / "five.txt", five)
    pairs = samples.save(scratch / "pairs.txt", samples.pairs(five, 10_000))
    yield Job(
        f"batch: 10,000 pairs, {len(five):,} words",
        ours("ladder", "--batch", pairs, "-w", listed, "-f", "plain"),
        {name: peer("batch", name, listed, pairs) for name in ("networkx", "igraph", "rustworkx")},
        most_time=1 / 2,
        answer=path_outlines,
        statuses=(1,),
    )
    yield from weighted_jobs(scratch, options)
    solve = ours("ladder", "--batch", pairs, "-w", listed, "-f", "plain", "-q")
    solved = subprocess.run(solve, capture_output=True, text=True).stdout.split("\n")
    ladders = samples.save(scratch / "ladders.txt", (list(filter(None, solved)) * 2)[:10_000])
    yield Job(
        "check: 10,000 ladders",
        ours("check", "--batch", ladders, "-w", listed, "-f", "plain"),
        {
            "the same puzzles": ours(
                "ladder", "--batch", samples.ends_of(ladders), "-w", listed, "-f", "plain"
            )
        },
        most_time=1.5,
        answer=None,
    )
    plain = [word for n in range(2, 12) for word in samples.words("english-large", n)]
    plain = samples.save(scratch / "plain.txt", sorted(plain[:170_000]))
    few = samples.save(scratch / "few.txt", samples.pairs(five, 200))
    yield Job(
        "library: 200 puzzles on 170,000 words",
        peer("library", "object", plain, few),
        {"solve_ladder": peer("library", "function", plain, few)},
        most_time=1 / 8,
    )
    made = ours(
        "generate", "--letters", 5, "--moves", "3-8", "--count", 10_000, "--seed", 1, "-f", "csv"
    )
    calendar = samples.save(
        scratch / "made.csv", [subprocess.check_output([*made, "-w", "english"], text=True)]
    )
    gate = ours("ladder", "--batch", calendar, "-f", "moves")
    yield Job("strict: 10,000 generated puzzles", [*gate, "--strict"], {"without it": gate}, 3)
    year = "--moves 3,4,4,5,5,6,7 --count 364 --first-date 2027-01-04 --unique --seed 1 -f csv"
    for letters in (4, 5):
        usual = ours("generate", "--letters", letters, *year.split())
        varied = [*usual, "--detours", "1", "--varied"]
        name = f"generate: a varied year with detours, {letters} letters"
        yield Job(name, varied, {"without them": usual}, most_time=10, answer=None)
    yield Job(
        f"analyze: {len(five):,} words",
        ours("analyze", "-w", listed, "-f", "csv"),
        {name: peer("analyze", name, listed) for name in ("networkx", "igraph")},
        most_time=1 / 2,
        answer=graph_figures,
    )

    dead = samples.save(scratch / "dead6.txt", samples.dead_ends(6, 333_333))
    for strategy in ("auto", "bitset"):
        yield Job(
            f"padlock: 6 wheels, a third dead, {strategy}",
            ours("padlock", "000000", "555555", "--deadends", dead, "-s", strategy, "-f", "moves"),
            {"textbook": peer("textbook_padlock", dead, "000000", "555555")},
            most_time=1 / 15 if strategy == "auto" else None,  # bitset is auto's last resort
        )
    dead = samples.save(scratch / "dead8.txt", samples.dead_ends(8, 1_000_000))
    for strategy in ("auto", "bitset"):
        yield Job(
            f"padlock: 8 wheels, a million dead, {strategy}",
            ours("padlock", "0" * 8, "5" * 8, "--deadends", dead, "-s", strategy, "-f", "moves"),
            most_mib=1024,
        )


def weighted_jobs(scratch, options):
    five = samples.words("english", 5)
    listed = samples.save(scratch / "english5.txt", five)
    known = samples.save(scratch / "common5.txt", samples.words("common", 5))
    pairs = samples.save(scratch / "pairs1000.txt", samples.pairs(five, 1000))
    for measure in ("unfamiliar", "alphabet"):
        how = ("-w", listed, "--familiar", known, "--minimise", measure)
        yield Job(
            f"weighted: 1,000 pairs by {measure}",
            ours("ladder", "--batch", pairs, *how, "-f", "plain"),
            {x: peer("weighted", x, measure, listed, known, pairs) for x in ("networkx", "igraph")},
            most_time=1 if measure == "unfamiliar" else None,
            answer=path_outlines,
            statuses=(1,),
        )
    lines = samples.multiplied(options.dictionary.read_text("utf-8").split(), 3)[:1_700_000]
    query = ours("ladder", "chaos", "order", "-w", samples.save(scratch / "huge.txt", lines))
    yield Job(
        f"alphabet: a-z,ch,ll on {len(lines):,} words",
        [*query, "--alphabet", "a-z,ch,ll"],
        {"without it": query},
        most_mib=200,
        answer=None,
        statuses=(0, 1),
    )


def path_outlines(output):
    """Shortest paths may differ in all but their ends and their length."""
    paths = (line.split() for line in output.splitlines())
    return [(path[:1], path[-1:], len(path)) for path in paths]


def graph_figures(output):
    row = next(csv.DictReader(output.splitlines()))
    keys = ("nodes", "edges", "components", "largest_component", "aloof", "max_degree", "diameter")
    return [row[key] for key in keys]
