"""The states that lie on some simple path between two ends. A simple path repeats no state."""

from collections.abc import Callable, Iterable

from ladder_cli.search.best_paths import S


def on_a_path(links: Callable[[S], Iterable[S]], start: S, target: S) -> set[S]:
    """Return the states on some simple path from `start` to `target`. Moves must be reversible.

    They are the biconnected block that an extra edge from start to target would lie in.
    That edge closes every path into a cycle, and two edges share a cycle exactly when they
    share a block. This is Tarjan's search, entered by the extra edge: a subtree that has no
    edge to above its parent hangs by that one state, so no path could enter and leave it.
    """
    arrival = {start: 0, target: 1}
    earliest = dict(arrival)  # the earliest arrival that each subtree has an edge to: its low-link
    block = [start, target]
    # Each open state, with its untried links and its place in `block`.
    stack = [(target, iter(links(target)), 1)]
    while True:
        state, untried, place = stack[-1]
        for other in untried:
            if other not in arrival:
                arrival[other] = earliest[other] = len(arrival)
                stack.append((other, iter(links(other)), len(block)))
                block.append(other)
                break
            if arrival[other] < earliest[state]:
                earliest[state] = arrival[other]
        else:  # the state's whole subtree is explored
            stack.pop()
            if not stack:
                return set(block)
            parent, _, _ = stack[-1]
            earliest[parent] = min(earliest[parent], earliest[state])
            hangs_by_its_parent = earliest[state] >= arrival[parent]
            if hangs_by_its_parent:
                del block[place:]
