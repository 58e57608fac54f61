"""Exact counts, beside Graphillion, rustworkx and our own brute force."""

import samples
from measure import Job, ours, peer

GRAPHILLION_ORDERS = ("greedy", "bfs", "dfs", "as-is")  # all that it has


def count(start, target, listed, *flags):
    return ours("count-ladders", start, target, "-w", listed, "-f", "plain", *flags)


# The yardstick for a count that no peer can make.
BRUTE_FORCE = {"brute force on demo": count("lamp", "fire", "demo", "-s", "dfs")}


def jobs(scratch, options):
    if options.list:
        yield from map(beside_graphillion, options.list)
    else:
        yield from grown_jobs(scratch)
    yield from bounded_jobs(scratch, options)


def beside_graphillion(listed):
    return Job(
        f"all ladders: {listed.stem}",
        count("lamp", "fire", listed),
        peers={
            f"Graphillion {order}": peer("count_all", order, listed, "lamp", "fire")
            for order in GRAPHILLION_ORDERS
        },
        most_time=1 / 10,
    )


def grown_jobs(scratch):
    def grown(name, **shape):
        return samples.save(scratch / f"grown-{name}.txt", samples.grown(**shape))

    yield beside_graphillion(grown("common80", size=80, useful=61, edges=153, dense=False))
    yield beside_graphillion(grown("dense50", size=50, useful=48, edges=160, dense=True))

    common = grown("common100", size=100, useful=76, edges=202, dense=False)
    yield Job(
        f"all ladders: {common.stem}",
        count("lamp", "fire", common),
        peers=BRUTE_FORCE,
        most_time=10,
        most_mib=143,
        answer=None,
    )

    # The only target of this one is an answer within the default limits.
    dense = grown("dense60", size=60, useful=60, edges=222, dense=True)
    yield Job(f"all ladders: {dense.stem}", count("lamp", "fire", dense))


def bounded_jobs(scratch, options):
    if options.four_letter:
        whole = familiar = options.four_letter
    else:
        whole = samples.save(scratch / "english4.txt", samples.words("english", 4))
        familiar = samples.save(scratch / "level50.txt", samples.up_to_level(50, 4))
    yield Job(
        f"within 9 moves: {whole.stem}",
        count("cold", "warm", whole, "--max-moves", 9),
        peers={"rustworkx": peer("count_within", 9, whole, "cold", "warm")},
        most_time=1 / 50,
    )
    yield Job(
        f"within 12 moves: {familiar.stem}",
        count("cold", "warm", familiar, "--max-moves", 12),
        peers=BRUTE_FORCE,
        most_time=20,
        answer=None,
    )
