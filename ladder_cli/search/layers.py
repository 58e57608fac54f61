"""Breadth-first search, a layer at a time: from the start, or from both ends."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic

from ladder_cli.results.solution import Expansion
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem, State, found_all, lineage


class Sweep(Generic[S]):
    """The states around a root, found a layer at a time. The parent map is the visited set."""

    def __init__(
        self, root: S, step: Callable[[S], Iterable[S]], budget: Budget, side: str = "forward"
    ) -> None:
        self.parents = {root: root}
        self.layers: list[list[S]] = []
        self._step = step
        self._budget = budget
        self._side = side
        self.depth = -1
        self._open_layer().append(root)
        budget.record_layer_whole()
        budget.count(visited=1, frontier=1)
        budget.hold(1)

    def grow(self, wanted: Callable[[S], bool] | None = None, whole: bool = True) -> list[S]:
        """Add a layer and return its wanted states. Unless `whole`, stop at the first of them."""
        parents = self.parents
        step = self._step
        spend = self._budget.spend
        if self._budget.account.expansions is not None:
            step = partial(self._explained, self._budget.account.expansions)
        previous = self.frontier
        layer = self._open_layer()
        found: list[S] = []
        for state in previous:
            before = len(layer)
            for neighbour in step(state):
                if neighbour not in parents:
                    parents[neighbour] = state
                    layer.append(neighbour)
                    if wanted and wanted(neighbour):
                        found.append(neighbour)
            spend(len(layer) - before)
            if found and not whole and state != previous[-1]:
                break
        else:
            self._budget.record_layer_whole()
        self._budget.count(frontier=len(layer))
        return found

    def grow_to(self, depth: float) -> None:
        """Add layers down to this depth, or until there are no more states."""
        while self.frontier and self.depth < depth:
            self.grow()

    def depths(self) -> dict[S, int]:
        """Return the moves from the root to each state found so far."""
        return {state: depth for depth, layer in enumerate(self.layers) for state in layer}

    def _explained(self, expansions: list[Expansion], state: S) -> Iterator[S]:
        """Take the usual step, and then record which of its states `grow` has kept."""
        before = len(self.frontier)
        yield from self._step(state)
        added = self.frontier[before:]
        expansions.append(Expansion(self._side, state, depth=self.depth - 1, added=added))

    def _open_layer(self) -> list[S]:
        self.frontier: list[S] = []
        self.layers.append(self.frontier)
        self.depth += 1
        self._budget.record_layer(self._side, self.depth, self.frontier, partial=True)
        return self.frontier


def bfs(problem: Problem, budget: Budget) -> Outcome:
    """Grow layers from the start until one holds a goal."""
    return _to_goal(problem, Sweep(problem.start, problem.neighbours, budget), budget)


def all_within(problem: Problem, moves: int, budget: Budget) -> Outcome:
    """Find every path of the fewest `moves`, skipping the states that the estimate rules out."""
    estimate = problem.estimate or (lambda state: 0)

    def promising(state: State) -> list[State]:
        spare = moves - sweep.depth
        return [near for near in problem.neighbours(state) if estimate(near) <= spare]

    sweep = Sweep(problem.start, promising, budget)
    return _to_goal(problem._replace(wants_all=True), sweep, budget)


def lockstep(problem: Problem, budget: Budget) -> Outcome:
    """Search from both ends, which take turns."""
    return _to_meeting(problem, budget, key=lambda sweep: sweep.depth)


def bidirectional(problem: Problem, budget: Budget) -> Outcome:
    """Search from both ends, always growing the smaller frontier."""
    return _to_meeting(problem, budget, key=lambda sweep: len(sweep.frontier))


def _to_goal(problem: Problem, sweep: Sweep[State], budget: Budget) -> Outcome:
    """Grow a sweep from the start until a layer holds a goal."""
    goals = [problem.start] if problem.is_goal(problem.start) else []
    while not goals:
        if not sweep.frontier:
            return NotFound.EXHAUSTED
        if not budget.allows(sweep.depth + 1):
            return NotFound.CUT_OFF
        budget.prove(sweep.depth + 1)
        goals = sweep.grow(problem.is_goal, whole=problem.wants_all)
    if problem.wants_all:
        return found_all(problem, _leading_to(goals, sweep, problem, budget), budget)
    return Found(lineage(sweep.parents, goals[0])[::-1])


def _to_meeting(problem: Problem, budget: Budget, key: Callable[[Sweep[State]], int]) -> Outcome:
    """Grow whichever sweep has the lower `key` until the two share a state.

    They share none until the last layer is grown, so every solution is longer than their two
    depths together, and the first shared state is on a shortest one. This holds only because
    each side grows a whole layer at a time.
    """
    assert problem.predecessors
    forward = Sweep(problem.start, problem.neighbours, budget)
    backward = Sweep(problem.goal, problem.predecessors, budget, side="backward")
    shared = [problem.start] if problem.start == problem.goal else []
    while not shared:
        moves = forward.depth + backward.depth + 1
        budget.prove(moves)
        if not (forward.frontier and backward.frontier):
            return NotFound.EXHAUSTED
        if not budget.allows(moves):
            return NotFound.CUT_OFF
        growing, waiting = sorted((forward, backward), key=key)
        shared = growing.grow(waiting.parents.__contains__, whole=problem.wants_all)
    if problem.wants_all:
        first_half = _leading_to(shared, forward, problem, budget)
        second_half = _leading_from(shared, backward, problem, budget)
        return found_all(problem, first_half | second_half, budget)
    middle = shared[0]
    to_middle = lineage(forward.parents, middle)[::-1]
    from_middle = lineage(backward.parents, middle)[1:]
    return Found(to_middle + from_middle)


def _leading_to(
    ends: list[State], forward: Sweep[State], problem: Problem, budget: Budget
) -> dict[State, list[State]]:
    """Return the moves on the shortest paths from the start to some states of the last layer."""
    successors: dict[State, list[State]] = {}
    kept = set(ends)
    for layer in reversed(forward.layers[:-1]):
        later = kept
        kept = set()
        if problem.predecessors:  # few states are kept, so looking back from them is far cheaper
            earlier = set(layer)
            for state in later:
                budget.check()
                for before in earlier.intersection(problem.predecessors(state)):
                    successors.setdefault(before, []).append(state)
                    kept.add(before)
        else:
            for state in layer:
                budget.check()
                if following := later.intersection(problem.neighbours(state)):
                    successors[state] = list(following)
                    kept.add(state)
    return successors


def _leading_from(
    ends: list[State], backward: Sweep[State], problem: Problem, budget: Budget
) -> dict[State, list[State]]:
    """Return the moves on the shortest paths from some states of the last layer to the goal."""
    successors: dict[State, list[State]] = {}
    kept = set(ends)
    for layer in reversed(backward.layers[:-1]):
        earlier = kept
        later = set(layer)
        kept = set()
        for state in earlier:
            budget.check()
            successors[state] = list(later.intersection(problem.neighbours(state)))
            kept.update(successors[state])
    return successors
