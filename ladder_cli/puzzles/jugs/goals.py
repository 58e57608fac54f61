"""What the jugs must come to hold: a whole state, or an amount in some place."""

from collections.abc import Callable
from typing import NamedTuple

from ladder_cli.messages import InputError, quoted
from ladder_cli.puzzles.jugs.names import jug_names

Levels = tuple[int, ...]
"""A state: how much is in each jug."""


class JugGoal(NamedTuple):
    """A goal of any kind, with what the proofs of "no" need to know of it."""

    label: str  # as results print it
    aim: str  # as a sentence names it
    is_met: Callable[[Levels], bool]
    amount: int  # how much water it speaks of
    room: int  # the most that could be where that amount must be
    is_all_the_water: bool = False
    levels: Levels | None = None  # the goal, if it is a whole state


def label_of(levels: Levels) -> str:
    return ",".join(map(str, levels))


def whole_state(levels: Levels, capacities: Levels) -> JugGoal:
    """Return the goal of a level for every jug."""
    return JugGoal(
        label=label_of(levels),
        aim=label_of(levels),
        is_met=levels.__eq__,
        amount=sum(levels),
        room=sum(capacities),
        is_all_the_water=True,
        levels=levels,
    )


def amount_in(place: str, amount: int, capacities: Levels) -> JugGoal:
    """Return the goal of an amount in "any" jug, in "total", or in the jug of some number."""
    if amount < 0:
        raise InputError(f"The goal must be 0 or more, not {amount}.")
    if place == "any":
        return _in_any_jug(amount, capacities)
    if place == "total":
        return _in_total(amount, capacities)
    numbers = [str(number) for number in range(1, len(capacities) + 1)]
    if place in numbers:
        return _in_one_jug(numbers.index(place), amount, capacities)
    fix = f"Use any, total, or a jug's place in the list, from 1 to {len(capacities)}."
    sizes = list(map(str, capacities))
    if place in sizes:
        fix += f" The jug of capacity {place} is number {sizes.index(place) + 1}."
    raise InputError(f"`goal_in` {quoted(place)} names no jug. {fix}")


def _in_any_jug(amount: int, capacities: Levels) -> JugGoal:
    return JugGoal(
        label=str(amount),
        aim=f"{amount} in any jug",
        is_met=lambda levels: amount in levels,
        amount=amount,
        room=max(capacities),
    )


def _in_total(amount: int, capacities: Levels) -> JugGoal:
    return JugGoal(
        label=str(amount),
        aim=f"{amount} in total",
        is_met=lambda levels: sum(levels) == amount,
        amount=amount,
        room=sum(capacities),
        is_all_the_water=True,
    )


def _in_one_jug(jug: int, amount: int, capacities: Levels) -> JugGoal:
    return JugGoal(
        label=str(amount),
        aim=f"{amount} in the {jug_names(capacities)[jug]}-jug",
        is_met=lambda levels: levels[jug] == amount,
        amount=amount,
        room=capacities[jug],
    )
