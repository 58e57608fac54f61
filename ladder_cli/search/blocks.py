"""The states that a path can use if it repeats none, where every move can be undone."""

from collections.abc import Callable, Iterable

from ladder_cli.search.best_paths import S


def on_a_path(links: Callable[[S], Iterable[S]], start: S, target: S) -> set[S]:
    """Return the biconnected block that an extra edge from start to target would lie in.

    That edge closes every path into a cycle, and two edges share a cycle exactly when they
    share a block. This is Tarjan's search, entered by the extra edge: a subtree that has no
    edge to above its parent hangs by that one state, so no path could enter and leave it.
    """
    arrival = {start: 0, target: 1}
    highest = dict(arrival)  # the earliest state that each subtree has an edge to
    block = [start, target]
    stack = [(target, iter(links(target)), 1)]
    while True:
        state, untried, place = stack[-1]
        for other in untried:
            if other not in arrival:
                arrival[other] = highest[other] = len(arrival)
                stack.append((other, iter(links(other)), len(block)))
                block.append(other)
                break
            if arrival[other] < highest[state]:
                highest[state] = arrival[other]
        else:
            stack.pop()
            if not stack:
                return set(block)
            parent = stack[-1][0]
            highest[parent] = min(highest[parent], highest[state])
            if highest[state] >= arrival[parent]:
                del block[place:]
