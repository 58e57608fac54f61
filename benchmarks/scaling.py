"""Each job at ten times its size, beside itself. Linear growth is at most 10x; 15x is allowed."""

from dataclasses import replace
from itertools import permutations, product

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

    def crowd(size):
        return [chr(0x4E00 + code) for code in range(size)]

    yield tenfold("one crowd", ("analyze", "-f", "csv", "-w"), crowd(800), crowd(8000))
    orders = list(map("".join, permutations("abcdefgh")))
    make = ("generate", "--letters", 8, "--moves", 1, "--allow", "anagram", "--seed", 1, "-w")
    yield tenfold("anagrams", make, orders[:4032], orders)
    chinese = samples.two_characters(100_000)
    query = ("ladder", chinese[0], chinese[1], "-f", "moves", "-w")
    yield tenfold("two-character words", query, chinese[:10_000], chinese)
    command = ours(*query, scratch / "large.txt")
    yield Job(
        "two-character words, beside buckets",
        command,
        {"-n buckets": [*command, "-n", "buckets"]},
        1.5,
    )

    def beside_a_tenth(name, command, statuses=(0,)):
        return Job(
            f"10x {name}",
            command(10),
            {"a tenth of it": command(1)},
            15,
            answer=None,
            statuses=statuses,
        )

    def blocked_approach(times):
        x = 1000 * times
        blocked = ("--blocked", f"{x - 2},1", "--blocked", f"{x - 2},-1")
        return ours("knight", "--board", "infinite", "0,0", f"{x},0", *blocked, "-f", "moves")

    def walled_target(times):
        y = 10**8 * times
        blocked = ("--blocked", f"1,{y - 3}", "--blocked", f"2,{y - 2}")
        return ours("knight", "--board", f"3x{y}", "0,0", f"0,{y - 1}", *blocked, "-f", "moves")

    def drawing(times):
        return ours("padlock", "000000", "555555", "-f", "dot", "--timeout", times / 10)

    def listing(times):
        return ours(
            "ladder",
            "a" * 10,
            "b" * 10,
            "-w",
            cube,
            "--familiar",
            cube,
            "--all",
            "--limit",
            5000 * times,
            "-f",
            "plain",
        )

    cube = samples.save(scratch / "cube.txt", map("".join, product("ab", repeat=10)))
    yield beside_a_tenth("knight's distance, blocked near the target", blocked_approach)
    yield beside_a_tenth("knight's board, target walled off", walled_target, (1,))
    yield beside_a_tenth("timeout, drawing a padlock", drawing, (3,))
    yield beside_a_tenth("ranked ladders listed", listing)
