"""Shuffled boards, a process each: shortest 4x4 solutions beside the peers, and quick 5x5 ones."""

import random
from math import inf
from statistics import mean, median

from measure import Runs, ours, peer, print_table

from ladder_cli.puzzles.tiles.frame import Frame

BOARDS = 30
PATIENCE, PEERS_PATIENCE = 20, 10  # seconds for one board


def shuffles(side):
    rng, cells = random.Random(1), side * side
    frame = Frame(bytes([*range(1, cells), 0]), side)
    boards = iter(lambda: rng.sample(range(cells), cells), None)
    solvable = (board for board in boards if frame.can_reach_goal(bytes(board)))
    return [",".join(map(str, next(solvable))) for _ in range(BOARDS)]


def report():
    """Print the table, and return whether every answer agreed and every target held."""
    programs = {
        "4x4": (4, PATIENCE, lambda board: ours("tiles", board, "-f", "moves")),
        "4x4, -s idastar": (
            4,
            PEERS_PATIENCE,
            lambda board: ours("tiles", board, "-f", "moves", "-s", "idastar"),
        ),
        "4x4, slidingpuzzle": (4, PEERS_PATIENCE, lambda board: peer("sliding", board)),
        "5x5, --quick": (5, PATIENCE, lambda board: ours("tiles", board, "-f", "moves", "--quick")),
    }
    runs = {name: [Runs() for _ in range(BOARDS)] for name in programs}
    boards = {side: shuffles(side) for side in (4, 5)}
    for number in range(BOARDS):
        for name, (side, patience, command) in programs.items():
            runs[name][number].add(command(boards[side][number]), patience, (0,))
    rows = [row(name, runs[name], patience) for name, (_, patience, _) in programs.items()]
    print_table(("Boards", "Solved", "Median", "Slowest", "Memory", "Mean moves"), rows)

    exact, *peers, quick = runs.values()
    pairs = (pair for others in peers for pair in zip(exact, others, strict=True))
    agree = all(mine.output == other.output for mine, other in pairs if not other.failure)
    is_fast = median(seconds(exact)) <= 1 and max(seconds(exact)) <= 20 and max(seconds(quick)) <= 3
    is_small = max(run.mib for run in exact) < 150
    return agree and is_fast and is_small and mean(int(run.output) for run in quick) <= 140


def seconds(runs):
    return [inf if run.failure else run.seconds[0] for run in runs]


def row(name, runs, patience):
    def shown(time):
        return f"over {patience} s" if time == inf else f"{time:.2f} s"

    moves = [int(run.output) for run in runs if not run.failure]
    times = shown(median(seconds(runs))), shown(max(seconds(runs)))
    memory = f"{max(run.mib for run in runs):,.0f} MiB"
    return name, f"{len(moves)} of {BOARDS}", *times, memory, f"{mean(moves):.1f}" if moves else ""
