"""Start-up, single queries, batches, generating, analysis and padlocks, each beside its peers."""

import csv
import subprocess
import sys

import samples
from measure import Job, ours, peer

QUERIES = ("cold warm", "chaos order", "charge comedo", "atlases cabaret")
YEAR = "--moves 3,4,4,5,5,6,7 --count 364 --first-date 2027-01-04 --unique --seed 1 -f csv"


def jobs(scratch, options):
    yield start_up("plain", beside="click", most_time=1.3)
    yield start_up("table", beside="click, rich.console, rich.table", most_time=1.4)
    yield from large_list_jobs(scratch, options.dictionary)
    yield from whole_graph_jobs(scratch)
    yield from weighted_jobs(scratch)
    yield from setters_jobs(scratch)
    yield from padlock_jobs(scratch)


def start_up(output_format, *, beside, most_time):
    imports = f"import {beside}"
    return Job(
        f"start-up: cold warm, {output_format}",
        ours("ladder", "cold", "warm", "-f", output_format),
        peers={imports: [sys.executable, "-c", imports]},
        most_time=most_time,
        answer=None,
    )


def large_list_jobs(scratch, dictionary):
    for query in QUERIES:
        yield Job(
            f"big list: {query}",
            ours("ladder", *query.split(), "-w", dictionary, "-f", "plain"),
            peers={"textbook": peer("textbook_ladder", dictionary, *query.split())},
            most_time=1 / 2,
            answer=path_outlines,
            mean_of="big list",
        )

    table = samples.save(scratch / "counts.csv", samples.counted(dictionary, 2_000_000))
    yield Job(
        "table of 2 million counts",
        ours("ladder", "chaos", "order", "-w", table, "-f", "plain"),
        peers={"dict(csv.reader)": peer("read_counts", table)},
        most_time=2,
        most_mib=300,
        answer=None,
    )

    lines = samples.multiplied(dictionary.read_text("utf-8").split(), 3)[:1_700_000]
    query = ours("ladder", "chaos", "order", "-w", samples.save(scratch / "huge.txt", lines))
    yield Job(
        f"alphabet: a-z,ch,ll on {len(lines):,} words",
        [*query, "--alphabet", "a-z,ch,ll"],
        peers={"without it": query},
        most_mib=200,
        answer=None,
        statuses=(0, 1),
    )


def whole_graph_jobs(scratch):
    five = samples.words("english-large", 5)
    listed = samples.save(scratch / "five.txt", five)
    pairs = samples.save(scratch / "pairs.txt", samples.pairs(five, 10_000))

    def in_batch(command, file):
        return ours(command, "--batch", file, "-w", listed, "-f", "plain")

    libraries = ("networkx", "igraph", "rustworkx")
    yield Job(
        f"batch: 10,000 pairs, {len(five):,} words",
        in_batch("ladder", pairs),
        peers={name: peer("batch", name, listed, pairs) for name in libraries},
        most_time=1 / 2,
        answer=path_outlines,
        statuses=(1,),
    )

    solved = subprocess.run(in_batch("ladder", pairs), capture_output=True, text=True)
    found = [ladder for ladder in solved.stdout.splitlines() if ladder]
    ladders = samples.save(scratch / "ladders.txt", (found * 2)[:10_000])
    yield Job(
        "check: 10,000 ladders",
        in_batch("check", ladders),
        peers={"the same puzzles": in_batch("ladder", samples.ends_of(ladders))},
        most_time=1.5,
        answer=None,
    )

    yield Job(
        f"analyze: {len(five):,} words",
        ours("analyze", "-w", listed, "-f", "csv"),
        peers={name: peer("analyze", name, listed) for name in ("networkx", "igraph")},
        most_time=1 / 2,
        answer=graph_figures,
    )

    words = [word for letters in range(2, 12) for word in samples.words("english-large", letters)]
    plain = samples.save(scratch / "plain.txt", sorted(words[:170_000]))
    few = samples.save(scratch / "few.txt", samples.pairs(five, 200))
    yield Job(
        "library: 200 puzzles on 170,000 words",
        peer("library", "object", plain, few),
        peers={"solve_ladder": peer("library", "function", plain, few)},
        most_time=1 / 8,
    )


def weighted_jobs(scratch):
    five = samples.words("english", 5)
    listed = samples.save(scratch / "english5.txt", five)
    familiar = samples.save(scratch / "common5.txt", samples.words("common", 5))
    pairs = samples.save(scratch / "pairs1000.txt", samples.pairs(five, 1000))
    for cost in ("unfamiliar", "alphabet"):
        flags = ("-w", listed, "--familiar", familiar, "--minimise", cost)
        yield Job(
            f"weighted: 1,000 pairs by {cost}",
            ours("ladder", "--batch", pairs, *flags, "-f", "plain"),
            peers={
                name: peer("weighted", name, cost, listed, familiar, pairs)
                for name in ("networkx", "igraph")
            },
            most_time=1,
            answer=path_outlines,
            statuses=(1,),
        )


def setters_jobs(scratch):
    generate = "generate --letters 5 --moves 3-8 --count 10000 --seed 1 -w english -f csv"
    generated = subprocess.check_output(ours(*generate.split()), text=True)
    calendar = samples.save(scratch / "generated.csv", [generated])
    gate = ours("ladder", "--batch", calendar, "-f", "moves")
    yield Job(
        "strict: 10,000 generated puzzles",
        [*gate, "--strict"],
        peers={"without it": gate},
        most_time=3,
    )

    for letters in (4, 5):
        year = ours("generate", "--letters", letters, *YEAR.split())
        yield Job(
            f"generate: a varied year with detours, {letters} letters",
            [*year, "--detours", "1", "--varied"],
            peers={"without them": year},
            most_time=10,
            answer=None,
            most_beside_release=1.5,  # a later edition has fewer familiar words to choose from
        )


def padlock_jobs(scratch):
    def padlock(wheels, dead, strategy):
        ends = ("0" * wheels, "5" * wheels)
        return ours("padlock", *ends, "--deadends", dead, "-s", strategy, "-f", "moves")

    dead = samples.save(scratch / "dead6.txt", samples.dead_ends(6, 333_333))
    for strategy in ("auto", "bitset"):
        yield Job(
            f"padlock: 6 wheels, a third dead, {strategy}",
            padlock(6, dead, strategy),
            peers={"textbook": peer("textbook_padlock", dead, "000000", "555555")},
            most_time=1 / 15 if strategy == "auto" else None,  # bitset is auto's last resort
        )

    dead = samples.save(scratch / "dead8.txt", samples.dead_ends(8, 1_000_000))
    for strategy in ("auto", "bitset"):
        yield Job(
            f"padlock: 8 wheels, a million dead, {strategy}",
            padlock(8, dead, strategy),
            most_mib=1024,
        )


def path_outlines(output):
    """Shortest paths may differ in all but their ends and their length."""
    paths = (line.split() for line in output.splitlines())
    return [(path[:1], path[-1:], len(path)) for path in paths]


def graph_figures(output):
    row = next(csv.DictReader(output.splitlines()))
    keys = ("nodes", "edges", "components", "largest_component", "aloof", "max_degree", "diameter")
    return [row[key] for key in keys]
