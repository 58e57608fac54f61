"""Say why a par has too few puzzles, by trying again without each demand in turn."""

from ladder_cli.ladders.generate.candidates import Candidates
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands
from ladder_cli.messages import series
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.lexicon import Lexicon

_SECONDS_TO_DIAGNOSE = 10


def cause_of_shortage(demands: Demands, *, moves: int, wanted: int, context: RunContext) -> str:
    """Return a sentence on why fewer than `wanted` puzzles of a par meet the demands."""
    try:
        objection = objection_to_target(demands, context.lexicon)
        return objection or _tightest_demands(demands, moves, wanted, context)
    except GaveUp:
        return "Try other `moves` or `letters`, or fewer demands."


def objection_to_target(demands: Demands, lexicon: Lexicon) -> str | None:
    """Return a sentence on why no puzzle at all can have the target that is demanded, if so."""
    target = demands.target
    if target is None:
        return None
    if target not in lexicon.listed:
        return f"The target {lexicon.spell(target)} {lexicon.absence(target, suggest=True)}"
    if target in lexicon.avoided or not demands.may_use(target):
        return f"The target {lexicon.spell(target)} is avoided or among `never`."
    return None


def _tightest_demands(demands: Demands, moves: int, wanted: int, context: RunContext) -> str:
    context.budget.restart_clock()
    budget = context.budget.child(seconds=_SECONDS_TO_DIAGNOSE)

    def would_be_enough(looser: Demands) -> bool:
        return Candidates(context.lexicon, looser, budget.child()).has_at_least(wanted, moves)

    without = _each_one_dropped(demands)
    none_at_all = Demands(letters=demands.letters, unfit=demands.unfit)
    if not without or not would_be_enough(none_at_all):
        return "No other demand is to blame; try other `moves` or `letters`, or more `words`."
    too_tight = [name for name, looser in without.items() if would_be_enough(looser)]
    if too_tight:
        return f"There would be enough without {series(too_tight)}."
    return f"The demands are too tight together: {series(without, 'and')}."


def _each_one_dropped(demands: Demands) -> dict[str, Demands]:
    """Return, under the name of each demand that the user made, the demands without it."""
    without = {
        "`unique`": demands._replace(unique=False),
        "keeping to familiar words (`familiar`)": demands._replace(familiar=None),
        "`never`": demands._replace(never=None),
        "`ends`": demands._replace(ends=None),
        "`to`": demands._replace(target=None),
        "`exclude`": demands._replace(past=frozenset()),
    }
    if demands.detours:
        without["`detours`"] = demands._replace(detours=None)
    return {name: looser for name, looser in without.items() if looser != demands}
