"""Shuffled boards, a process each: shortest 4x4 solutions beside the peers, and quick 5x5 ones."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from statistics import mean, median

from measure import Runs, ours, peer
from scores import print_table

BOARDS = 30
PATIENCE = 20  # seconds for one board
PEERS_PATIENCE = 10

# The targets. A time is counted in plain queries, so that it holds on a machine of any speed.
MOST_MEDIAN = 13
MOST_SLOWEST_QUICK = 39
MOST_MIB = 150
MOST_QUICK_MOVES = 140  # on average


@dataclass
class Solver:
    """A program that solves boards of one size, and its run on each board."""

    name: str
    side: int
    patience: int
    command: Callable
    runs: list = field(default_factory=list)

    def solve(self, board):
        run = Runs()
        run.add(self.command(board), self.patience)
        self.runs.append(run)

    @property
    def seconds(self):
        return [inf if run.failure else run.median for run in self.runs]

    @property
    def moves(self):
        return [int(run.output) for run in self.runs if not run.failure]

    @property
    def mib(self):
        return max(run.mib for run in self.runs)

    def agrees_with(self, other):
        both = zip(self.runs, other.runs, strict=True)
        return all(mine.output == theirs.output for mine, theirs in both if not theirs.failure)

    def cells(self):
        return (
            self.name,
            f"{len(self.moves)} of {BOARDS}",
            self._shown(median(self.seconds)),
            self._shown(max(self.seconds)),
            f"{self.mib:,.0f} MiB",
            f"{mean(self.moves):.1f}" if self.moves else "",
        )

    def _shown(self, seconds):
        if seconds == inf:
            return f"over {self.patience} s"
        return f"{seconds:.2f} s"


def tiles_with(*flags):
    return lambda board: ours("tiles", board, "-f", "moves", *flags)


def report_boards():
    """Print the table, and tell whether every answer agreed and every target held."""
    exact = Solver("4x4", side=4, patience=PATIENCE, command=tiles_with())
    without_tables = Solver(
        "4x4, -s idastar", side=4, patience=PEERS_PATIENCE, command=tiles_with("-s", "idastar")
    )
    library = Solver(
        "4x4, slidingpuzzle",
        side=4,
        patience=PEERS_PATIENCE,
        command=lambda board: peer("sliding", board),
    )
    quick = Solver("5x5, --quick", side=5, patience=PATIENCE, command=tiles_with("--quick"))

    solvers = (exact, without_tables, library, quick)
    boards = {side: shuffles(side) for side in (4, 5)}
    queries = Runs()
    for number in range(BOARDS):
        queries.add(ours("ladder", "cold", "warm", "-f", "plain"), PATIENCE)
        for solver in solvers:
            solver.solve(boards[solver.side][number])
    headers = ("Boards", "Solved", "Median", "Slowest", "Memory", "Mean moves")
    print_table(headers, [solver.cells() for solver in solvers])
    print(f"A plain query takes {queries.median:.3f} s.")

    return (
        exact.agrees_with(without_tables)
        and exact.agrees_with(library)
        and len(exact.moves) == BOARDS
        and median(exact.seconds) <= MOST_MEDIAN * queries.median
        and exact.mib < MOST_MIB
        and max(quick.seconds) <= MOST_SLOWEST_QUICK * queries.median
        and mean(quick.moves) <= MOST_QUICK_MOVES
    )


def shuffles(side):
    """Return seeded boards that can be solved."""
    rng = random.Random(1)
    cells = side * side
    boards = []
    while len(boards) < BOARDS:
        board = rng.sample(range(cells), cells)
        if is_solvable(board, side):
            boards.append(",".join(map(str, board)))
    return boards


def is_solvable(board, side):
    """Apply the rule of parity, for a goal with the tiles in order and the blank last."""
    tiles = [tile for tile in board if tile]
    inversions = sum(first > second for first, second in combinations(tiles, 2))
    rows_below_blank = side - 1 - board.index(0) // side
    return (inversions + (side - 1) * rows_below_blank) % 2 == 0
