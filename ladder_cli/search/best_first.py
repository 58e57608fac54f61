"""Best-first search: always expand the state whose way so far plus estimate is least.

The estimate must never be too high. It need not be consistent, since a state is reopened when
a better way to it turns up.
"""

from heapq import heappop, heappush
from itertools import count
from math import inf

from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import (
    Cost,
    Found,
    NotFound,
    Outcome,
    Problem,
    State,
    found_all,
    lineage,
)


def astar(problem: Problem, budget: Budget) -> Outcome:
    """Find a path of the fewest moves or, where moves have costs, the shortest of the cheapest."""
    budget.count(visited=1)
    budget.hold(1)
    return _cheapest(problem, budget) if problem.move_cost else _nearest(problem, budget)


def dijkstra(problem: Problem, budget: Budget) -> Outcome:
    """Search like `astar`, without an estimate."""
    return astar(problem._replace(estimate=None), budget)


def _nearest(problem: Problem, budget: Budget) -> Outcome:
    """Ties go to the deeper state, so an exact estimate walks straight to the goal."""
    start, estimate = problem.start, problem.estimate or _nothing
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


def _cheapest(problem: Problem, budget: Budget) -> Outcome:
    """A way is measured by (cost, moves), so even a loop of free moves makes it worse."""
    assert problem.move_cost
    start, move_cost, estimate = problem.start, problem.move_cost, problem.estimate or _nothing
    ways: dict[State, tuple[Cost, int]] = {start: (0, 0)}
    parents: dict[State, list[State]] = {start: []}  # all that give a state its best way
    arrival = count()
    heap = [(estimate(start), 0, next(arrival), 0, start)]
    goals: list[State] = []
    while heap and heap[0][:2] <= (ways[goals[0]] if goals else (inf, -1)):
        budget.count(frontier=len(heap))
        _, moves, _, cost, state = heappop(heap)
        if (cost, moves) != ways[state]:
            continue
        if problem.is_goal(state):
            goals.append(state)
            if not problem.wants_all:
                break
            continue
        known = len(ways)
        for near in problem.neighbours(state):
            way = cost + move_cost(state, near), moves + 1
            if near not in ways or way < ways[near]:
                ways[near], parents[near] = way, [state]
                bound = way[0] + estimate(near)
                heappush(heap, (bound, way[1], next(arrival), way[0], near))
            elif way == ways[near] and parents[near][-1] != state:
                parents[near].append(state)
        budget.spend(len(ways) - known)
    if not goals:
        return NotFound.EXHAUSTED
    if problem.wants_all:
        return found_all(problem, _successors(goals, parents), budget)
    path = goals
    while parents[path[-1]]:
        path.append(parents[path[-1]][0])
    return Found(path[::-1])


def _successors(goals: list[State], parents: dict[State, list[State]]) -> dict[State, list[State]]:
    """Turn round the links that lead back from the goals."""
    successors: dict[State, list[State]] = {}
    queue = list(goals)
    for state in queue:
        for parent in parents[state]:
            if parent not in successors:
                successors[parent] = []
                queue.append(parent)
            successors[parent].append(state)
    return successors


def _nothing(state: State) -> int:
    return 0
