"""A*: always expand the state whose moves so far plus estimate are least."""

from heapq import heappop, heappush
from itertools import count

from ladder_cli.search.layers import lineage
from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import Puzzle, S


def astar(puzzle: Puzzle[S], run: Run) -> list[S] | None:
    """Find a shortest path, given an estimate that is never too high.

    Ties go to the deeper state, so an exact estimate walks straight to the goal. A state is
    reopened if it is reached again sooner, so the estimate need not be consistent.
    """
    start, estimate = puzzle.start, puzzle.estimate
    parents, depths = {start: start}, {start: 0}
    arrival = count()  # settles the remaining ties without comparing states
    heap = [(estimate(start), 0, next(arrival), start)]
    run.visited += 1
    run.held += 1
    while heap:
        run.peak_frontier = max(run.peak_frontier, len(heap))
        bound, negated_depth, _, state = heappop(heap)
        if -negated_depth > depths[state]:
            continue
        if not run.allows(bound):
            return None
        if puzzle.is_goal(state):
            return lineage(parents, state)[::-1]
        if bound > run.lower_bound:
            run.lower_bound = bound
            run.check(bound)  # the path alone would take this many states
        depth, known = 1 - negated_depth, len(depths)
        for neighbour in puzzle.neighbours(state):
            if depth < depths.get(neighbour, depth + 1):
                parents[neighbour], depths[neighbour] = state, depth
                heappush(heap, (depth + estimate(neighbour), -depth, next(arrival), neighbour))
        run.expand(len(depths) - known)
    return None
