"""Best-first search: always expand the state whose way so far plus estimate is least.

The estimate must never be too high. It need not be consistent, since a state is reopened when
a better way to it turns up.
"""

from itertools import count
from math import inf

from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem, lineage


def astar(problem: Problem, budget: Budget) -> Outcome:
    """Find a path of the fewest moves or, where moves have costs, the shortest of the cheapest."""
    budget.count(visited=1)
    budget.hold(1)
    if problem.move_cost is None:
        return _fewest_moves(problem, budget)

    from ladder_cli.search.cheapest import cheapest_paths  # few queries need it

    return cheapest_paths(problem, budget)


def dijkstra(problem: Problem, budget: Budget) -> Outcome:
    """Search like `astar`, without an estimate."""
    return astar(problem._replace(estimate=None), budget)


def _fewest_moves(problem: Problem, budget: Budget) -> Outcome:
    """Run A* where every move costs one.

    A state's *bound* is its depth plus its estimate. The heap orders states by bound, then the
    deeper first, so that an exact estimate walks straight to the goal, and then by arrival, so
    that states are never compared. Its entries are plain tuples, which are the quickest to make.
    """
    from heapq import heappop, heappush  # few queries need it

    start = problem.start
    estimate = problem.estimate or (lambda state: 0)
    parents = {start: start}
    depths = {start: 0}
    arrival = count()
    heap = [(estimate(start), 0, next(arrival), start)]
    proved = 0
    while heap:
        bound, negated_depth, _, state = heappop(heap)
        if bound == inf:
            break  # the estimate says that no state that is left can reach a goal
        budget.count(frontier=len(heap) + 1)
        depth = -negated_depth
        if depth > depths[state]:
            continue  # a shorter way to it has turned up since this entry was made
        if bound > proved:
            proved = bound
            budget.prove(bound)
            if not budget.allows(bound):
                return NotFound.CUT_OFF
            budget.check(states=bound)  # the path alone would take this many
        if problem.is_goal(state):
            return Found(lineage(parents, state)[::-1])
        known_before = len(depths)
        deeper = depth + 1
        for neighbour in problem.neighbours(state):
            if neighbour not in depths or deeper < depths[neighbour]:
                parents[neighbour] = state
                depths[neighbour] = deeper
                heappush(heap, (deeper + estimate(neighbour), -deeper, next(arrival), neighbour))
        budget.spend(len(depths) - known_before)
    return NotFound.EXHAUSTED
