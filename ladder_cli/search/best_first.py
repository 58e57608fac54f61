"""Best-first search: always expand the state whose way so far plus estimate is least.

The estimate must never be too high. It need not be consistent, since a state is reopened when
a better way to it turns up.
"""

from heapq import heappop, heappush
from itertools import count
from math import inf

from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem, lineage


def astar(problem: Problem, budget: Budget) -> Outcome:
    """Find a path of the fewest moves or, where moves have costs, the shortest of the cheapest."""
    budget.count(visited=1)
    budget.hold(1)
    if problem.move_cost is None:
        return _nearest(problem, budget)

    from ladder_cli.search import cheapest

    return cheapest.search(problem, budget)


def dijkstra(problem: Problem, budget: Budget) -> Outcome:
    """Search like `astar`, without an estimate."""
    return astar(problem._replace(estimate=None), budget)


def _nearest(problem: Problem, budget: Budget) -> Outcome:
    """Ties go to the deeper state, so an exact estimate walks straight to the goal."""
    start, estimate = problem.start, problem.estimate or (lambda state: 0)
    parents, depths = {start: start}, {start: 0}
    arrival = count()  # settles the remaining ties without comparing states
    heap = [(estimate(start), 0, next(arrival), start)]
    proved = 0
    while heap and heap[0][0] < inf:
        budget.count(frontier=len(heap))
        bound, negated_depth, _, state = heappop(heap)
        if -negated_depth > depths[state]:
            continue
        if bound > proved:
            budget.prove(proved := bound)
            if not budget.allows(bound):
                return NotFound.CUT_OFF
            budget.check(bound)  # the path alone would take this many states
        if problem.is_goal(state):
            return Found(lineage(parents, state)[::-1])
        depth, known = 1 - negated_depth, len(depths)
        for neighbour in problem.neighbours(state):
            if depth < depths.get(neighbour, depth + 1):
                parents[neighbour], depths[neighbour] = state, depth
                heappush(heap, (depth + estimate(neighbour), -depth, next(arrival), neighbour))
        budget.spend(len(depths) - known)
    return NotFound.EXHAUSTED
