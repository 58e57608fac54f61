"""Make a run of puzzles, and say which demand was too tight if it falls short."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.generate.candidates import Candidates, Demands
from ladder_cli.ladders.generate.choice import Chooser, Runs, runs_in
from ladder_cli.messages import plural, series
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.vocabulary import union

_SECONDS_TO_DIAGNOSE = 10
_FAMILIAR = "keeping to familiar words (`familiar`)"
_SETTINGS = {"familiar": _FAMILIAR, "target": "`to`", "past": "`exclude`"}  # if not a demand's name


class Setter:
    """Makes puzzles of one length."""

    def __init__(
        self, lexicon: Lexicon, demands: Demands, seed: int, runs: Runs | None, budget: Budget
    ) -> None:
        """The `demands` are completed here. New ladders avoid any `runs`, and add to them."""
        self._lexicon, self._seed, self._runs, self._budget = lexicon, seed, runs, budget
        self._asked = demands._replace(familiar=lexicon.familiar)
        companion = lexicon.listed.companion
        unfit = list(filter(None, (companion("sensitive"), companion("odd"))))
        self.demands = self._asked._replace(unfit=union(unfit) if unfit else None)
        self._pairs: dict[int, Iterator[tuple[str, str]]] = {}

    @cached_property
    def _chooser(self) -> Chooser:
        candidates = Candidates(self._lexicon, self.demands, self._budget)
        return Chooser(candidates, self._lexicon.listed.companion("base"), self._seed, self._runs)

    def puzzle(self, moves: int) -> tuple[list[str], int] | None:
        """Return a new puzzle's first ladder and its number of ways, if the par has one left."""
        pairs = self._pairs.pop(moves, None) or self._chooser.pairs(moves)  # giving up ends them
        ends, self._pairs[moves] = next(pairs, None), pairs
        if ends is None:
            return None
        _, best_paths = Ladder(*ends, self._lexicon).shortest(self._budget)
        path = best_paths.through(self.demands.may_use).first()
        if self._runs is not None:
            self._runs |= runs_in(path)
        return path, best_paths.count()

    def shortage(self, moves: int, made: int, wanted: int) -> str:
        """Return what to say of a par that has only `made` of the `wanted` puzzles."""
        cause = "Try other `moves` or `letters`, or fewer demands."
        with suppress(GaveUp):
            cause = self._unfit_target() or self._tightest(moves, wanted)
        found = plural(made, "such puzzle")
        return f"The list has {found} of par {moves:,}, not {wanted:,}. {cause}"

    def _unfit_target(self) -> str | None:
        target, lexicon = self.demands.target, self._lexicon
        if target is not None and target not in lexicon.listed:
            return f"The target {lexicon.spell(target)} {lexicon.absence(target, suggest=True)}"
        if target is not None and (target in lexicon.avoided or not self.demands.may_use(target)):
            return f"The target {lexicon.spell(target)} is avoided or among `never`."
        return None

    def _tightest(self, moves: int, wanted: int) -> str:
        self._budget.restart_clock()
        budget = self._budget.child(_SECONDS_TO_DIAGNOSE)

        def is_enough(demands: Demands) -> bool:
            fit = demands._replace(unfit=self.demands.unfit)
            return Candidates(self._lexicon, fit, budget.child()).count(moves, wanted) == wanted

        dropped = {_SETTINGS.get(x, f"`{x}`"): rest for x, rest in self._asked.each_dropped()}
        if not (dropped and is_enough(Demands(self._asked.letters))):
            return "No other demand is to blame; try other `moves` or `letters`, or more `words`."
        if tight := [name for name in dropped if is_enough(dropped[name])]:
            return f"There would be enough without {series(tight)}."
        return f"The demands are too tight together: {series(dropped, 'and')}."
