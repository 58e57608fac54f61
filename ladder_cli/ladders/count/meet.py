"""Count the ladders of one length by pairing first halves with second halves.

A ladder of n moves has one middle word, after n // 2 moves. It is a first half from the start
to that word and a second half from there to the target, and any two halves that share no other
word make a ladder. There are about as many halves as the square root of the number of ladders,
so the halves are listed and the pairs are not: each second half gets one bit, each word gets
the mask of the second halves that use it, and a first half rules out the union of its words'
masks. The bits that are left are its ladders.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import or_

from ladder_cli.ladders.count.graph import START, TARGET, Graph, distances
from ladder_cli.search.budget import Budget

Half = tuple[int, ...]
"""The words after one end of the ladder, up to but not including the middle word."""

_BITS_PER_STATE = 512  # masks are charged by their size, a half by the piece
_HALVES_PER_CHECK = 2048


def count_each_length(graph: Graph, max_moves: float, budget: Budget) -> Iterator[tuple[int, int]]:
    """Yield each number of moves, from the fewest up, with its number of ladders."""
    from_start, from_target = (distances(graph, end, budget) for end in (START, TARGET))
    for moves in range(from_start[TARGET], int(min(max_moves, len(graph) - 1)) + 1):
        if moves == 1:
            yield moves, 1
            continue
        part = budget.child()
        firsts = _halves(graph, START, from_target, moves, moves // 2 - 1, part)
        seconds = _halves(graph, TARGET, from_start, moves, moves - moves // 2 - 1, part)
        yield moves, _count_pairs(graph, firsts, seconds, part)


def has_more_halves(graph: Graph, moves: int, limit: float, budget: Budget) -> bool:
    """A cheap forecast for ladders of this length. It errs high: it lets words repeat."""
    total = 0.0
    for origin, far_end in ((START, TARGET), (TARGET, START)):
        to_far_end = distances(graph, far_end, budget)
        ways = {origin: 1.0}
        for spare in range(moves - 1, moves // 2 - 1, -1):
            onward: defaultdict[int, float] = defaultdict(float)
            for word, number in budget.paced(ways.items()):
                for other in graph[word]:
                    if other > TARGET and to_far_end[other] <= spare:
                        onward[other] += number
            ways = onward
            total += sum(ways.values())
            if total > limit:
                return True
    return False


def _halves(
    graph: Graph, end: int, to_far_end: dict[int, int], moves: int, size: int, budget: Budget
) -> dict[int, list[Half]]:
    """The halves of `size` words from which the far end is still in reach, by their last word."""
    halves: dict[int, list[Half]] = {end: [()]}
    held = 0
    for taken in range(1, size + 1):
        longer: defaultdict[int, list[Half]] = defaultdict(list)
        held = 0
        for last, group in halves.items():
            for word in graph[last]:
                if word > TARGET and taken + to_far_end[word] <= moves:
                    tail = (word,)
                    grown = [half + tail for half in group if word not in half]
                    longer[word] += grown
                    held += len(grown)
                    budget.check(budget.held + held)
        halves = {word: group for word, group in longer.items() if group}
    budget.hold(held)
    budget.tally_peak("peak_states", budget.held)
    return halves


def _count_pairs(
    graph: Graph, firsts: dict[int, list[Half]], seconds: dict[int, list[Half]], budget: Budget
) -> int:
    first_words: set[int] = set()
    for group in firsts.values():
        budget.check()
        first_words.update(*group)
    masks_by_last = {}
    for last, group in seconds.items():
        masks_by_last[last] = masks = _masks(group, first_words, set(graph[last]), budget)
        budget.hold(len(masks) * len(group) // _BITS_PER_STATE)
    ladders = 0
    for middle in range(TARGET + 1, len(graph)):
        before = [firsts[word] for word in graph[middle] if word in firsts]
        after = [word for word in graph[middle] if word in seconds]
        if not (before and after):
            continue
        # Lay the second halves that are next to this middle word side by side.
        using, width = [0] * len(graph), 0
        for last in after:
            for word, mask in masks_by_last[last].items():
                using[word] |= mask << width
            width += len(seconds[last])
        # A half of either kind that already holds the middle word is in no pair.
        always_out, using[middle] = using[middle], (1 << width) - 1
        for group in before:
            for first in range(0, len(group), _HALVES_PER_CHECK):
                budget.check()
                halves = group[first : first + _HALVES_PER_CHECK]
                # A column at a time keeps the loop in C. The last word is the same in all.
                out = [always_out | (using[halves[0][-1]] if halves[0] else 0)] * len(halves)
                for column in list(zip(*halves, strict=True))[:-1]:
                    out = list(map(or_, out, map(using.__getitem__, column)))
                ladders += width * len(out) - sum(map(int.bit_count, out))
    return ladders


def _masks(
    group: list[Half], firsts: set[int], middles: set[int], budget: Budget
) -> dict[int, int]:
    """Which halves use each word, for the words that could clash with a first half or middle."""
    masks: dict[int, int] = defaultdict(int)
    for bit, half in enumerate(group):
        if not bit % _HALVES_PER_CHECK:
            budget.check()
        flag = 1 << bit
        for word in half:
            masks[word] |= flag
    return {word: mask for word, mask in masks.items() if word in firsts or word in middles}
