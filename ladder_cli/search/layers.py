"""Breadth-first layers: the one loop behind BFS, both two-ended searches, traces and the DAG."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic

from ladder_cli.search.limits import Run
from ladder_cli.search.puzzle import S


def lineage(parents: Mapping[S, S], state: S) -> list[S]:
    """The path from `state` back to the root, which is its own parent."""
    path = [state]
    while (parent := parents[state]) != state:
        path.append(state := parent)
    return path


class Sweep(Generic[S]):
    """The states around a root, found a layer at a time. The parent map is the visited set."""

    def __init__(
        self, root: S, step: Callable[[S], Iterable[S]], run: Run, side: str = "forward"
    ) -> None:
        self.parents = {root: root}
        self.layers: list[list[S]] = []
        self._step, self._run, self._side = step, run, side
        self.depth = -1
        self._open_layer().append(root)
        run.visited += 1
        run.held += 1
        run.peak_frontier = max(run.peak_frontier, 1)

    def grow(self, wanted: Callable[[S], bool] | None = None, whole: bool = True) -> list[S]:
        """Add a layer and return its wanted states. Unless `whole`, stop at the first of them."""
        parents, step, run = self.parents, self._step, self._run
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
            run.expand(len(layer) - before)
            if found and not whole:
                break
        if len(layer) > run.peak_frontier:
            run.peak_frontier = len(layer)
        return found

    def grow_to(self, depth: float) -> None:
        while self.frontier and self.depth < depth:
            self.grow()

    def depths(self) -> dict[S, int]:
        return {state: depth for depth, layer in enumerate(self.layers) for state in layer}

    def _open_layer(self) -> list[S]:
        self.frontier: list[S] = []
        self.layers.append(self.frontier)
        self.depth += 1
        if self._run.trace is not None:
            self._run.trace.append((self._side, self.depth, self.frontier))
        return self.frontier


class Meeting(Generic[S]):
    """Where a forward sweep reached a goal, or the frontier of a backward sweep."""

    def __init__(self, states: list[S], forward: Sweep[S], backward: Sweep[S] | None = None):
        self.states, self.forward, self.backward = states, forward, backward

    def path(self) -> list[S]:
        middle = self.states[0]
        onward = lineage(self.backward.parents, middle)[1:] if self.backward else []
        return lineage(self.forward.parents, middle)[::-1] + onward
