"""Each job at ten times its size, beside itself. Linear growth is at most 10x; 15x is allowed."""

from itertools import permutations, product

import samples
from measure import Job, ours, peer
from solving import graph_figures

MOST_GROWTH = 15
FIRST_CHINESE_CHARACTER = 0x4E00
ANALYZE = ("analyze", "-f", "csv", "-w")


def jobs(scratch, options):
    yield from list_jobs(scratch, options)
    yield from graph_jobs(scratch)
    yield from odd_list_jobs(scratch)
    yield from other_puzzle_jobs(scratch)


def tenfold(name, *, small, large, statuses=(0,), most_time=MOST_GROWTH):
    """Return the job that sets the large command beside the small one."""
    return Job(
        f"10x {name}",
        large,
        peers={"a tenth of it": small},
        most_time=most_time,
        answer=None,
        statuses=statuses,
    )


def tenfold_file(name, args, scratch, *, small, large, **targets):
    """Return such a job for a command that ends with a file, given the lines of both files."""
    return tenfold(
        name,
        small=ours(*args, samples.save(scratch / "small.txt", small)),
        large=ours(*args, samples.save(scratch / "large.txt", large)),
        **targets,
    )


def list_jobs(scratch, options):
    query = ("ladder", "chaos", "order", "-f", "moves", "-w")
    lines = options.dictionary.read_text("utf-8").splitlines()
    yield tenfold_file(
        "dictionary", query, scratch, small=lines, large=samples.multiplied(lines, 10)
    )
    counted = [f"{line},{len(lines) // rank}" for rank, line in enumerate(lines[::3], 1)]
    yield tenfold_file(
        "table of counts",
        query,
        scratch,
        small=counted,
        large=samples.multiplied(counted, 10),
        statuses=(0, 1),
    )


def graph_jobs(scratch):
    five = samples.words("english-large", 5)
    many = samples.multiplied(five, 10)
    listed = samples.save(scratch / "five.txt", five)
    yield tenfold_file(
        "batch rows",
        ("ladder", "-w", listed, "-f", "plain", "--batch"),
        scratch,
        small=samples.pairs(five, 10_000),
        large=samples.pairs(five, 100_000),
        statuses=(1,),
    )
    pairs = samples.save(scratch / "pairs.txt", samples.pairs(five, 10_000))
    batch = ("ladder", "--batch", pairs, "-f", "plain", "-w")
    yield tenfold_file("batch words", batch, scratch, small=five, large=many, statuses=(1,))

    # No known method finds a diameter in linear time, so a peer shows what this job needs.
    yield tenfold_file("analyze", ANALYZE, scratch, small=five, large=many, most_time=None)
    large = scratch / "large.txt"
    yield Job(
        "10x analyze, beside the peers",
        ours(*ANALYZE, large),
        peers={name: peer("analyze", name, large) for name in ("networkx", "igraph")},
        most_time=1 / 2,
        answer=graph_figures,
    )


def odd_list_jobs(scratch):
    """Yield jobs on lists whose shape would make a careless method quadratic."""
    crowd = [chr(FIRST_CHINESE_CHARACTER + number) for number in range(8000)]
    yield tenfold_file("one crowd", ANALYZE, scratch, small=crowd[:800], large=crowd)

    orders = ["".join(order) for order in permutations("abcdefgh")]
    generate = ("generate", "--letters", 8, "--moves", 1, "--allow", "anagram", "--seed", 1, "-w")
    yield tenfold_file("anagrams", generate, scratch, small=orders[:4032], large=orders)

    chinese = samples.two_characters(100_000)
    query = ("ladder", chinese[0], chinese[1], "-f", "moves", "-w")
    yield tenfold_file("two-character words", query, scratch, small=chinese[:10_000], large=chinese)
    command = ours(*query, scratch / "large.txt")
    yield Job(
        "two-character words, beside buckets",
        command,
        peers={"-n buckets": [*command, "-n", "buckets"]},
        most_time=1.5,
    )

    cube = samples.save(scratch / "cube.txt", map("".join, product("ab", repeat=10)))
    corners = ("a" * 10, "b" * 10)
    listing = ("ladder", *corners, "-w", cube, "--familiar", cube, "--all", "-f", "plain")
    yield tenfold(
        "ranked ladders listed",
        small=ours(*listing, "--limit", 5_000),
        large=ours(*listing, "--limit", 50_000),
    )


def other_puzzle_jobs(scratch):
    yield tenfold("padlock", small=third_dead(6, scratch), large=third_dead(7, scratch))
    drawing = ("padlock", "000000", "555555", "-f", "dot")
    yield tenfold(
        "timeout, drawing a padlock",
        small=ours(*drawing, "--timeout", 0.1),
        large=ours(*drawing, "--timeout", 1),
        statuses=(3,),
    )
    yield tenfold(
        "knight's distance, blocked near the target",
        small=blocked_approach(1_000),
        large=blocked_approach(10_000),
    )
    yield tenfold(
        "knight's board, target walled off",
        small=walled_target(10**8),
        large=walled_target(10**9),
        statuses=(1,),
    )


def third_dead(wheels, scratch):
    codes = samples.dead_ends(wheels, 10**wheels // 3)
    dead = samples.save(scratch / f"dead{wheels}.txt", codes)
    return ours("padlock", "0" * wheels, "5" * wheels, "--deadends", dead, "-f", "moves")


def blocked_approach(x):
    blocked = ("--blocked", f"{x - 2},1", "--blocked", f"{x - 2},-1")
    return ours("knight", "--board", "infinite", "0,0", f"{x},0", *blocked, "-f", "moves")


def walled_target(rows):
    blocked = ("--blocked", f"1,{rows - 3}", "--blocked", f"2,{rows - 2}")
    return ours("knight", "--board", f"3x{rows}", "0,0", f"0,{rows - 1}", *blocked, "-f", "moves")
