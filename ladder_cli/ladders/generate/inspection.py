"""Whether a row of a calendar may stay, and if not, why."""

from typing import NamedTuple

from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands
from ladder_cli.messages import plural
from ladder_cli.results.solved import Solved


class Sound(NamedTuple):
    """A row that may stay, with its answers. Most rows have only one."""

    answers: list[list[str]]


class Unsound(NamedTuple):
    """A row that must go, with a sentence on why."""

    why: str


def inspect_row(solved: Solved, demands: Demands, context: RunContext) -> Sound | Unsound:
    """Judge a row that a strict batch has solved.

    A row whose only fault is a wrong `shortest_count` may stay, unless `unique` is demanded.
    """
    if why := _why_broken(solved) or _why_fails_unique_demand(solved, demands):
        return Unsound(why)
    lexicon = context.lexicon
    answers = [[lexicon.parse(word) for word in path] for path in solved.row.paths]
    if not answers:
        answers = [_first_answer(solved, demands, context)]
    for answer in answers:
        if why := demands.objection_to(answer, lexicon.spell):
            return Unsound(why)
    return Sound(answers)


def _why_broken(solved: Solved) -> str | None:
    """Return why the row is no longer valid on the list, whatever is demanded."""
    why_stale = dict(zip(solved.stale or (), solved.why_stale, strict=False))
    if solved.moves is None:
        return solved.reason
    if "path" in why_stale:
        return why_stale["path"]
    if not solved.meets_par:
        return f"It takes {plural(solved.moves, 'move')}, but its par is {solved.expected_moves}."
    if not solved.meets_cap:
        return f"It takes {plural(solved.moves, 'move')}, but its cap is {solved.max_moves}."
    return None


def _why_fails_unique_demand(solved: Solved, demands: Demands) -> str | None:
    if not demands.unique:
        return None
    if solved.stale:  # with `unique`, a wrong stored count gets the row replaced, not corrected
        return solved.why_stale[0]
    if solved.shortest_count != 1:
        return f"It has {solved.shortest_count} shortest ladders, and `unique` allows one."
    return None


def _first_answer(solved: Solved, demands: Demands, context: RunContext) -> list[str]:
    """Return the first shortest ladder of usable words, or else the first of any words."""
    context.budget.restart_clock()
    ladder = Ladder.typed(solved.row.start, solved.row.target, context.lexicon)
    shortest = ladder.shortest(context.budget)
    usable = shortest.every.through(demands.may_use).first()
    # through() leaves just [start] if no shortest ladder is usable.
    return usable if len(usable) == len(shortest.first) else shortest.first
