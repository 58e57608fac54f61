"""Count the ladders of one length by pairing first halves with second halves.

A ladder of n moves has one *middle* word, after n // 2 moves. The words between the start and
the middle are its *first half*, and those between the target and the middle its *second half*.
Two halves that lead to the same middle make a ladder, unless they share a word.

There are only about as many halves as the square root of the number of ladders, so the halves
are listed and the pairs are not. Each second half gets one bit, and each word gets the *mask*
of the second halves that use it. A first half rules out the union of its words' masks, and the
bits that are left are its ladders.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import or_

from ladder_cli.ladders.count.graph import FIRST_BETWEEN, START, TARGET, Graph, distances
from ladder_cli.search.budget import Budget

Half = tuple[int, ...]
"""The words after one end of the ladder, up to but not including the middle word."""

Halves = dict[int, list[Half]]
"""Halves in groups, by their last word. An empty half is filed under its end of the ladder."""

Masks = dict[int, int]
"""For each word, the halves of one group that use it, with a bit for each half."""

_BITS_PER_STATE = 512  # masks are charged to the budget by their size, and halves by the piece
_HALVES_PER_CHECK = 2048


def count_each_length(graph: Graph, max_moves: float, budget: Budget) -> Iterator[tuple[int, int]]:
    """Yield each number of moves, from the fewest up, with its number of ladders."""
    to_start = distances(graph, START, budget)
    to_target = distances(graph, TARGET, budget)
    most_moves = int(min(max_moves, len(graph) - 1))
    for moves in range(to_start[TARGET], most_moves + 1):
        if moves == 1:  # the one ladder that has no middle word
            yield moves, 1
            continue
        first_size = moves // 2 - 1
        second_size = moves - moves // 2 - 1
        part = budget.child()
        first_halves = _halves(graph, START, to_target, moves=moves, size=first_size, budget=part)
        second_halves = _halves(graph, TARGET, to_start, moves=moves, size=second_size, budget=part)
        yield moves, _count_pairs(graph, first_halves, second_halves, part)


def has_more_halves(graph: Graph, *, moves: int, than: float, budget: Budget) -> bool:
    """Forecast whether ladders of this length have more halves `than` some number.

    It is cheap because it lets words repeat, and for the same reason it errs high.
    """
    total = 0.0
    for end, far_end in ((START, TARGET), (TARGET, START)):
        to_far_end = distances(graph, far_end, budget)
        ways_to = {end: 1.0}
        for moves_left in reversed(range(moves // 2, moves)):
            onward: defaultdict[int, float] = defaultdict(float)
            for word, ways in budget.paced(ways_to.items()):
                for other in graph[word]:
                    if other >= FIRST_BETWEEN and to_far_end[other] <= moves_left:
                        onward[other] += ways
            ways_to = onward
            total += sum(ways_to.values())
            if total > than:
                return True
    return False


def _halves(
    graph: Graph, end: int, to_far_end: dict[int, int], *, moves: int, size: int, budget: Budget
) -> Halves:
    """List the halves of `size` words after an end that could be part of a ladder of `moves`."""
    halves: Halves = {end: [()]}
    held = 0
    for moves_made in range(1, size + 1):
        longer: Halves = defaultdict(list)
        held = 0
        for last, group in halves.items():
            for word in graph[last]:
                if word >= FIRST_BETWEEN and moves_made + to_far_end[word] <= moves:
                    tail = (word,)
                    grown = [half + tail for half in group if word not in half]
                    longer[word] += grown
                    held += len(grown)
                    budget.check(budget.held + held)
        halves = {word: group for word, group in longer.items() if group}
    budget.hold(held)
    budget.tally_peak("peak_states", budget.held)
    return halves


def _count_pairs(graph: Graph, first_halves: Halves, second_halves: Halves, budget: Budget) -> int:
    """Count the ways to join a first half to a second by a middle word, with no word twice."""
    masks_by_last = _masks_of_groups(graph, first_halves, second_halves, budget)
    ladders = 0
    for middle in range(FIRST_BETWEEN, len(graph)):
        before = [word for word in graph[middle] if word in first_halves]
        after = [word for word in graph[middle] if word in second_halves]
        if not (before and after):
            continue
        # The groups that lead to this middle are laid side by side, in one wide mask for each
        # word, so that a first half meets them all in one pass.
        ruled_out_by = [0] * len(graph)
        width = 0
        for last in after:
            for word, mask in masks_by_last[last].items():
                ruled_out_by[word] |= mask << width
            width += len(second_halves[last])
        # A half of either kind that already holds the middle word is in no pair.
        always_out = ruled_out_by[middle]
        ruled_out_by[middle] = (1 << width) - 1
        for last in before:
            group = first_halves[last]
            ladders += width * len(group) - _count_clashes(group, ruled_out_by, always_out, budget)
    return ladders


def _count_clashes(
    group: list[Half], ruled_out_by: list[int], always_out: int, budget: Budget
) -> int:
    """Count the second halves that each first half of one group rules out, and add them up."""
    if group[0]:  # all of a group end in the same word, so its mask is taken only once
        always_out |= ruled_out_by[group[0][-1]]
    clashes = 0
    for offset in range(0, len(group), _HALVES_PER_CHECK):
        budget.check()
        halves = group[offset : offset + _HALVES_PER_CHECK]
        # This is the hot loop. Taking all the first words, then all the second words and so on
        # lets `map` do the work in C.
        columns = list(zip(*halves, strict=True))
        unions = [always_out] * len(halves)
        for column in columns[:-1]:
            masks = map(ruled_out_by.__getitem__, column)
            unions = list(map(or_, unions, masks))
        clashes += sum(map(int.bit_count, unions))
    return clashes


def _masks_of_groups(
    graph: Graph, first_halves: Halves, second_halves: Halves, budget: Budget
) -> dict[int, Masks]:
    """Return the masks of each group of second halves, under the group's last word."""
    in_a_first_half: set[int] = set()
    for group in first_halves.values():
        budget.check()
        in_a_first_half.update(*group)
    masks_by_last = {}
    for last, group in second_halves.items():
        # Masks take most of the memory, so only those of the words that could clash are kept.
        middles = set(graph[last])
        masks_by_last[last] = {
            word: mask
            for word, mask in _masks(group, budget).items()
            if word in in_a_first_half or word in middles
        }
        budget.hold(len(masks_by_last[last]) * len(group) // _BITS_PER_STATE)
    return masks_by_last


def _masks(group: list[Half], budget: Budget) -> Masks:
    """Return the mask of every word that the halves of one group use."""
    masks: Masks = defaultdict(int)
    for number, half in enumerate(group):
        if number % _HALVES_PER_CHECK == 0:
            budget.check()
        bit = 1 << number
        for word in half:
            masks[word] |= bit
    return masks
