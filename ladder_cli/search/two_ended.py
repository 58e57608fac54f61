"""Breadth-first search from both ends.

The sweeps share no state until the last layer is grown, so every solution is longer than their
two depths together. The first shared state is therefore on a shortest one. This holds only
because each side grows a whole layer at a time.
"""

from collections.abc import Callable

from ladder_cli.search.layers import Meeting, Sweep
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S


def lockstep(puzzle: Puzzle[S], run: Run, whole: bool) -> Meeting[S] | None:
    """The ends take turns."""
    return _meet(puzzle, run, whole, lambda sweep: sweep.depth)


def bidirectional(puzzle: Puzzle[S], run: Run, whole: bool) -> Meeting[S] | None:
    """The end with the smaller frontier grows."""
    return _meet(puzzle, run, whole, lambda sweep: len(sweep.frontier))


def _meet(
    puzzle: Puzzle[S], run: Run, whole: bool, size: Callable[[Sweep[S]], int]
) -> Meeting[S] | None:
    assert puzzle.goal is not None
    forward = Sweep(puzzle.start, puzzle.neighbours, run)
    backward = Sweep(puzzle.goal, puzzle.predecessors, run, "backward")
    shared = [puzzle.start] if puzzle.start == puzzle.goal else []
    while not shared:
        run.lower_bound = forward.depth + backward.depth + 1
        if not (forward.frontier and backward.frontier and run.allows(run.lower_bound)):
            return None
        growing, waiting = sorted((forward, backward), key=size)
        shared = growing.grow(waiting.parents.__contains__, whole)
    return Meeting(shared, forward, backward)
