"""Make a run of puzzles, and say which demand was too tight if it falls short."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import cycle

from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.generate.candidates import Candidates
from ladder_cli.puzzles.ladder.generate.choice import Chooser
from ladder_cli.puzzles.ladder.generate.demands import Demands
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.vocabulary import union
from ladder_cli.search.budget import Budget, GaveUp
from ladder_cli.wording import plural, series

_SECONDS_TO_DIAGNOSE = 10
_DEMANDS = {
    "unique": "`unique`",
    "familiar": "keeping to familiar words (`familiar`)",
    "never": "`never`",
    "ends": "`ends`",
    "target": "`to`",
    "past": "`exclude`",
}


class Setter:
    def __init__(self, lexicon: Lexicon, demands: Demands, budget: Budget) -> None:
        """The lexicon's familiar words, and a bundled dictionary's fitness to print, are added."""
        self._lexicon, self._budget = lexicon, budget
        self._asked = demands._replace(familiar=lexicon.familiar)
        self._demands = self._printable(self._asked)

    def puzzles(self, pars: Sequence[int], seed: int) -> Iterator[tuple[list[str], int]]:
        """Yield first ladders with their number of ways, par by par, until one has no more.

        The time limit is on the search for each.
        """
        budget = self._budget
        budget.announce("looking for a first puzzle")
        chooser = Chooser(
            self._candidates(self._demands, budget), self._lexicon.listed.companion("base"), seed
        )
        pairs = {moves: chooser.pairs(moves) for moves in pars}
        for made, moves in enumerate(cycle(pars), 1):
            if (ends := next(pairs[moves], None)) is None:
                return
            _, best_paths = Ladder(*ends, self._lexicon).shortest(budget)
            yield best_paths.through(self._demands.may_use).first(), best_paths.count()
            budget.announce(f"{plural(made, 'puzzle')} made")
            budget.restart_clock()

    def shortage(self, pars: Sequence[int], made: int, wanted: int) -> str:
        """Return what to say of a run that ended after `made` of the `wanted` puzzles."""
        moves = pars[made % len(pars)]

        def of_this_par(among: int) -> int:
            return among // len(pars) * pars.count(moves) + pars[: among % len(pars)].count(moves)

        found = f"The list has {plural(of_this_par(made), 'such puzzle')} of par {moves:,}"
        cause = "Try other `moves` or `letters`, or fewer demands."
        with suppress(GaveUp):
            cause = self._unfit_target() or self._tightest(moves, of_this_par(wanted))
        return f"{found}, not {of_this_par(wanted):,}. {cause}"

    def _unfit_target(self) -> str | None:
        target, lexicon = self._demands.target, self._lexicon
        if target is not None and target not in lexicon.listed:
            return f"The target {lexicon.spell(target)} {lexicon.absence(target, suggest=True)}"
        if target is not None and (target in lexicon.avoided or not self._demands.may_use(target)):
            return (
                f"The target {lexicon.spell(target)} is avoided, unfit to print or among `never`."
            )
        return None

    def _tightest(self, moves: int, wanted: int) -> str:
        self._budget.restart_clock()
        budget = self._budget.child(_SECONDS_TO_DIAGNOSE)

        def is_enough(demands: Demands) -> bool:
            return (
                self._candidates(self._printable(demands), budget.child()).count(moves, wanted)
                == wanted
            )

        dropped = dict(self._asked.each_dropped())
        if not (dropped and is_enough(Demands(self._asked.letters))):
            return "No other demand is to blame; try other `moves` or `letters`, or more `words`."
        if tight := [_DEMANDS[name] for name in dropped if is_enough(dropped[name])]:
            return f"There would be enough without {series(tight)}."
        together = series(map(_DEMANDS.__getitem__, dropped), "and")
        return f"The demands are too tight together: {together}."

    def _printable(self, demands: Demands) -> Demands:
        companion = self._lexicon.listed.companion
        never = list(filter(None, (demands.never, companion("sensitive"), companion("odd"))))
        return demands._replace(never=union(never) if never else None)

    def _candidates(self, demands: Demands, budget: Budget) -> Candidates:
        return Candidates(self._lexicon.graph(demands.letters, budget), demands, budget)
