"""Say why there are too few puzzles, by trying again without each demand in turn."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ladder_cli.ladders.generate.candidates import Candidates
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands
from ladder_cli.messages import series
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.lexicon import Lexicon

_SECONDS_TO_DIAGNOSE = 10
_MOST_PARS_LISTED = 3


def cause_of_shortage(demands: Demands, *, moves: int, wanted: int, context: RunContext) -> str:
    """Return a sentence on why fewer than `wanted` puzzles of a par meet the demands."""
    if objection := objection_to_target(demands, context.lexicon):
        return objection
    without = _each_one_dropped(demands)
    if demands.target is not None:
        without["`to`"] = demands._replace(target=None)
    barest = Demands(letters=demands.letters, unfit=demands.unfit)
    try:
        trial = _Trial([moves], wanted, context)
        if without and trial.has_enough(barest):
            return trial.verdict_on(without)
    except GaveUp:
        return "Try other `moves` or `letters`, or fewer demands."
    return "Dropping demands would not help. Try other `moves` or `letters`, or more `words`."


def cause_of_no_puzzle(demands: Demands, pars: Sequence[int], context: RunContext) -> str:
    """Return some sentences on why a listed target has no puzzle of any of these pars."""
    assert demands.target is not None
    lexicon = context.lexicon
    target = lexicon.spell(demands.target)
    if not lexicon.finder(demands.letters).neighbours(context.budget, demands.target):
        return f"No puzzle ends in {target}, since no word is one move from it."
    no_puzzle = f"No puzzle of par {_in_words(pars)} ends in {target}."
    without = _each_one_dropped(demands)
    barest = Demands(letters=demands.letters, target=demands.target, unfit=demands.unfit)
    with suppress(GaveUp):
        trial = _Trial(pars, 1, context)
        if without and trial.has_enough(barest):
            return f"{no_puzzle} {trial.verdict_on(without)}"
    return f"{no_puzzle} Try other `moves`, or more `words`."


def objection_to_target(demands: Demands, lexicon: Lexicon) -> str | None:
    """Return a sentence on why no puzzle at all can have the target that is demanded, if so."""
    target = demands.target
    if target is None:
        return None
    if target not in lexicon.listed:
        return f"The target {lexicon.spell(target)} {lexicon.absence(target, suggest=True)}"
    if target in lexicon.avoided or not demands.may_use(target):
        return f"The target {lexicon.spell(target)} is ruled out by `avoid` or `never`."
    return None


class _Trial:
    """Tries whether looser demands would leave `wanted` puzzles of any one of the pars."""

    def __init__(self, pars: Sequence[int], wanted: int, context: RunContext) -> None:
        self._pars = pars
        self._wanted = wanted
        self._lexicon = context.lexicon
        context.budget.restart_clock()
        self._budget = context.budget.child(seconds=_SECONDS_TO_DIAGNOSE)

    def has_enough(self, looser: Demands) -> bool:
        candidates = Candidates(self._lexicon, looser, self._budget.child())
        return any(candidates.has_at_least(self._wanted, par) for par in self._pars)

    def verdict_on(self, without: Mapping[str, Demands]) -> str:
        """Return a sentence that names each demand whose loss alone would be enough."""
        too_tight = [name for name, looser in without.items() if self.has_enough(looser)]
        if not too_tight:
            return f"The demands are too tight together: {series(without, 'and')}."
        amount = "one" if self._wanted == 1 else "enough"
        if len(too_tight) == 1:
            return f"There would be {amount} without {too_tight[0]}."
        return f"There would be {amount} if you dropped any one of these: {', '.join(too_tight)}."


def _each_one_dropped(demands: Demands) -> dict[str, Demands]:
    """Return, under the name of each demand but the target, the demands without it."""
    without = {
        "`unique`": demands._replace(unique=False),
        "keeping to familiar words (`familiar`)": demands._replace(familiar=None),
        "`never`": demands._replace(never=None),
        "`ends`": demands._replace(ends=None),
        "`exclude`": demands._replace(past=frozenset()),
    }
    if demands.detours:
        without["`detours`"] = demands._replace(detours=None)
    return {name: looser for name, looser in without.items() if looser != demands}


def _in_words(pars: Sequence[int]) -> str:
    """Return some pars as "3, 4 or 5", or as "3 to 9" if they are many and have no gap."""
    low, high = min(pars), max(pars)
    if len(pars) > _MOST_PARS_LISTED and len(pars) == high - low + 1:
        return f"{low} to {high}"
    return series(str(par) for par in sorted(pars))
