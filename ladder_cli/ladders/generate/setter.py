"""Make one new puzzle after another, each with its answer."""

from collections.abc import Iterator
from functools import cached_property

from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.generate.candidates import Candidates
from ladder_cli.ladders.generate.choice import Chooser, StartAndTarget
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands, count_detours
from ladder_cli.results.generated import GeneratedPuzzle


class Setter:
    """Makes puzzles of one length and any par, and never the same one twice."""

    def __init__(self, demands: Demands, context: RunContext) -> None:
        self._demands = demands
        self._context = context
        self._unmade: dict[int, Iterator[StartAndTarget]] = {}  # by par

    def make(self, moves: int, date: str | None) -> GeneratedPuzzle | None:
        """Return a new puzzle, if the par has one left. Each puzzle has the whole time limit."""
        self._context.budget.restart_clock()
        ends = self._next_ends(moves)
        if ends is None:
            return None
        return puzzle_between(*ends, date=date, demands=self._demands, context=self._context)

    def _next_ends(self, moves: int) -> StartAndTarget | None:
        # A Python generator that raises GaveUp is dead. Pop it first, so that after a failure the
        # next call starts a new one.
        unmade = self._unmade.pop(moves, None) or self._chooser.puzzles(moves)
        ends = next(unmade, None)
        self._unmade[moves] = unmade
        return ends

    @cached_property
    def _chooser(self) -> Chooser:
        """Built on first use, so that any GaveUp comes from make(), where callers catch it."""
        context = self._context
        return Chooser(
            Candidates(context.lexicon, self._demands, context.budget),
            seed=context.seed,
            preferred=context.lexicon.listed.companion("base"),
            used_triples=context.answers.used_triples,
        )


def puzzle_between(
    start: str, target: str, *, date: str | None, demands: Demands, context: RunContext
) -> GeneratedPuzzle:
    """Return the puzzle of two ends that meet the demands, and log its answer."""
    ladder = Ladder(start, target, context.lexicon)
    shortest = ladder.shortest(context.budget).every
    answer = shortest.through(demands.may_use).first()
    context.answers.add_new(answer)
    moves = len(answer) - 1
    puzzle = GeneratedPuzzle(
        start=ladder.label(start),
        target=ladder.label(target),
        moves=moves,
        shortest_count=shortest.count(),
        path=ladder.labels(answer),
        date=date,
        seed=context.seed,
        detours=None if demands.detours is None else count_detours(start, target, moves),
    )
    puzzle.list = context.lexicon.summary(len(start))
    return puzzle
