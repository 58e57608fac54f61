"""Each job at ten times its size, beside itself. Linear growth is at most 10x; 15x is allowed."""

from dataclasses import replace

import samples
from measure import Job, ours, peer
from solving import graph_figures


def jobs(scratch, options):
    def tenfold(name, command, small, large, statuses=(0,)):
        small_file = samples.save(scratch / "small.txt", small)
        large_file = samples.save(scratch / "large.txt", large)
        return Job(
            f"10x {name}",
            ours(*command, large_file),
            {"a tenth of it": ours(*command, small_file)},
            most_time=15,
            answer=None,
            statuses=statuses,
        )

    lines = options.dictionary.read_text("utf-8").splitlines()
    query = ("ladder", "chaos", "order", "-f", "moves", "-w")
    yield tenfold("dictionary", query, lines, samples.multiplied(lines, 10))
    counted = [f"{line},{len(lines) // rank}" for rank, line in enumerate(lines[::3], 1)]
    yield tenfold("table of counts", query, counted, samples.multiplied(counted, 10), (0, 1))

    five = samples.words("english-large", 5)
    listed = samples.save(scratch / "five.txt", five)
    batch = ("ladder", "-w", listed, "-f", "plain", "--batch")
    yield tenfold(
        "batch rows", batch, samples.pairs(five, 10_000), samples.pairs(five, 100_000), (1,)
    )
    pairs = samples.save(scratch / "pairs.txt", samples.pairs(five, 10_000))
    many = samples.multiplied(five, 10)
    yield tenfold(
        "batch words", ("ladder", "--batch", pairs, "-f", "plain", "-w"), five, many, (1,)
    )
    # No known method finds a diameter in linear time, so a peer shows what this job needs.
    growth = tenfold("analyze", ("analyze", "-f", "csv", "-w"), five, many)
    yield replace(growth, most_time=None)
    rivals = {name: peer("analyze", name, growth.command[-1]) for name in ("networkx", "igraph")}
    yield Job("10x analyze, beside the peers", growth.command, rivals, 1 / 2, answer=graph_figures)

    def lock(wheels):
        dead = samples.save(
            scratch / f"dead{wheels}.txt", samples.dead_ends(wheels, 10**wheels // 3)
        )
        return ours("padlock", "0" * wheels, "5" * wheels, "--deadends", dead, "-f", "moves")

    yield Job("10x padlock", lock(7), {"a tenth of it": lock(6)}, most_time=15, answer=None)
