"""Exact counts, beside Graphillion, rustworkx and our own brute force."""

import samples
from measure import Job, ours, peer

BRUTE_FORCE = {
    "brute force on demo": ours(
        "count-ladders", "lamp", "fire", "-w", "demo", "-s", "dfs", "-f", "plain"
    )
}
ORDERS = ("greedy", "bfs", "dfs", "as-is")  # all of Graphillion's


def jobs(scratch, options):
    def count(start, target, listed, *more):
        return ours("count-ladders", start, target, "-w", listed, "-f", "plain", *more)

    shapes = {
        "common80": (80, 61, 153, False),
        "dense50": (50, 48, 160, True),
        "common100": (100, 76, 202, False),
        "dense60": (60, 60, 222, True),
    }
    lists = options.list or [
        samples.save(scratch / f"grown-{name}.txt", samples.grown(*shape))
        for name, shape in shapes.items()
    ]
    for listed in lists:
        job = Job(f"all ladders: {listed.stem}", count("lamp", "fire", listed))
        if "common100" in listed.stem:
            job.peers, job.answer, job.most_time, job.most_mib = BRUTE_FORCE, None, 10, 143
        elif "dense60" not in listed.stem:  # whose only target is an answer in the default limits
            job.peers = {
                f"Graphillion {o}": peer("count_all", o, listed, "lamp", "fire") for o in ORDERS
            }
            job.most_time = 1 / 10
        yield job

    four = options.four_letter or samples.save(
        scratch / "english4.txt", samples.words("english", 4)
    )
    yield Job(
        f"within 9 moves: {four.stem}",
        count("cold", "warm", four, "--max-moves", 9),
        {"rustworkx": peer("count_within", 9, four, "cold", "warm")},
        most_time=1 / 50,
    )
    familiar = options.four_letter or samples.save(
        scratch / "level50.txt", samples.up_to_level(50, 4)
    )
    yield Job(
        f"within 12 moves: {familiar.stem}",
        count("cold", "warm", familiar, "--max-moves", 12),
        BRUTE_FORCE,
        most_time=20,
        answer=None,
    )
