"""Shuffled boards, a process each: shortest 4x4 solutions beside the peers, and quick 5x5 ones."""

import random
from collections import defaultdict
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
RUNS_OF_THE_SLOWEST = 3

# The targets. Times are multiples of a plain query's, so that they hold on a machine of any speed.
MOST_QUERIES_FOR_MEDIAN_4X4 = 13
MOST_QUERIES_FOR_SLOWEST_5X5 = 39
MOST_MIB = 150
MOST_QUICK_MOVES = 140  # on average


@dataclass
class Solver:
    """A program that solves boards of one size, and its run on each board."""

    name: str
    side: int
    patience: int
    command: Callable
    runs_by_board: dict = field(default_factory=lambda: defaultdict(Runs))

    def solve(self, board):
        self.runs_by_board[board].add(self.command(board), self.patience)

    def confirm_slowest(self):
        """Rerun whichever board is slowest, until the slowest has three runs or has failed."""
        while True:
            board, runs = max(self.runs_by_board.items(), key=lambda item: item[1].median)
            if runs.failure or len(runs.seconds) == RUNS_OF_THE_SLOWEST:
                return
            self.solve(board)

    @property
    def runs(self):
        return self.runs_by_board.values()

    @property
    def seconds(self):
        return [inf if run.failure else run.median for run in self.runs]

    @property
    def moves(self):
        return [int(run.output) for run in self.runs if not run.failure]

    @property
    def is_broken(self):
        return any(run.is_broken for run in self.runs)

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
    exact.confirm_slowest()
    quick.confirm_slowest()
    headers = ("Boards", "Solved", "Median", "Slowest", "Memory", "Mean moves")
    print_table(headers, [solver.cells() for solver in solvers])
    print(f"A plain query takes {queries.median:.3f} s.")

    query = queries.median
    has_solver_crashed = any(solver.is_broken for solver in solvers)
    targets = {
        "no program crashed": not queries.failure and not has_solver_crashed,
        "the same moves as -s idastar": exact.agrees_with(without_tables),
        "the same moves as slidingpuzzle": exact.agrees_with(library),
        "every 4x4 board solved": len(exact.moves) == BOARDS,
        "the median time for 4x4": median(exact.seconds) <= MOST_QUERIES_FOR_MEDIAN_4X4 * query,
        "the memory for 4x4": exact.mib < MOST_MIB,
        "the slowest time for 5x5": max(quick.seconds) <= MOST_QUERIES_FOR_SLOWEST_5X5 * query,
        "the mean moves for 5x5": bool(quick.moves) and mean(quick.moves) <= MOST_QUICK_MOVES,
    }
    for target, has_held in targets.items():
        if not has_held:
            print(f"MISSED: {target}")
    return all(targets.values())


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
