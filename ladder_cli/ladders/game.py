"""Word ladders: turn one word into another, through listed words only."""

from collections.abc import Container, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ladder_cli.ladders import measures
from ladder_cli.ladders.wording import LadderWording
from ladder_cli.results.paths import BestPaths
from ladder_cli.results.solution import Result
from ladder_cli.search.budget import Budget, GaveUp, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.layers import bidirectional
from ladder_cli.search.problem import Found, Outcome, Problem
from ladder_cli.search.strategies import BIDIRECTIONAL, DIJKSTRA, Strategy
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.neighbours import Buckets

R = TypeVar("R", bound=Result[str])


class ShortestLadders(NamedTuple):
    """The shortest ladders between two words: the first in order, and the graph of them all."""

    first: list[str]
    every: BestPaths[str]


def _first_of_the_shortest(problem: Problem, budget: Budget) -> Outcome:
    """Find all the shortest ladders, so that the one given is the most familiar."""
    return bidirectional(problem._replace(wants_all=True), budget)


_AUTO = BIDIRECTIONAL._replace(search=_first_of_the_shortest)


class Ladder(LadderWording, Game[str]):
    """The puzzle of one ladder. Its states are words as `Lexicon.parse` returns them."""

    name = "ladder"
    solution_noun = "ladder"
    target: str

    barred: Container[str] = ()
    """The words that may not stand between the ends."""

    def __init__(self, start: str, goal: str, lexicon: Lexicon, minimise: str = "moves") -> None:
        super().__init__(lexicon)
        self.start = start
        self.goal = goal
        self.target = lexicon.spell(goal)
        self.minimise = minimise
        self.finder = lexicon.finder(len(start))

    @classmethod
    def typed(cls, start: str, target: str, lexicon: Lexicon, minimise: str = "moves") -> "Ladder":
        """Return the ladder between two words as a user wrote them."""
        measures.require_measurable(minimise, lexicon)
        return cls(lexicon.parse(start), lexicon.parse(target), lexicon, minimise)

    # How it is solved.

    def problem(self, budget: Budget) -> Problem:
        budget.tally("probes", 0)  # so that the stats have it, even with no search
        neighbours = partial(self._unbarred if self.barred else self.finder.neighbours, budget)
        is_start_listed = self.start in self.finder.words
        backward = neighbours if is_start_listed else partial(self._with_start, budget)
        problem = Problem(
            start=self.start,
            goal=self.goal,
            is_goal=self.goal.__eq__,
            neighbours=neighbours,
            predecessors=backward,
            estimate=partial(self.lexicon.rules.fewest_moves, self.goal),
            label=self.lexicon.spell,
            rank=self.lexicon.rank,
        )
        if self.minimise == "moves":
            return problem
        prices = None
        if is_start_listed and not self.barred:  # only then are its moves those of any ladder
            prices = measures.shared_prices(self.minimise, self.lexicon, neighbours)
        return problem._replace(
            move_cost=measures.move_cost(self.minimise, self.lexicon, self.goal),
            prices=prices,
            estimate=None,  # it is of moves, and says nothing of their cost
            wants_all=True,
        )

    def _unbarred(self, budget: Budget, word: str) -> list[str]:
        """Return a word's neighbours, without the barred ones."""
        ends = (self.start, self.goal)
        near = self.finder.neighbours(budget, word)
        return [other for other in near if other not in self.barred or other in ends]

    def _with_start(self, budget: Budget, word: str) -> list[str]:
        """Return the moves backward from a word, which may also lead to an unlisted start."""
        near = self._unbarred(budget, word)
        if self.lexicon.rules.is_move(self.start, word):
            near.append(self.start)
        return near

    def obstacle(self, budget: Budget) -> Reason | None:
        lexicon = self.lexicon
        start = self.label(self.start)
        for end in (self.start, self.goal):
            if end in lexicon.avoided:
                avoided = self.label(end)
                text = f"No ladder leads from {start} to {self.target} while {avoided} is avoided."
                return Reason(text, code="forbidden")
        if len(self.start) != len(self.goal) and not lexicon.rules.add_drop:
            return lengths_differ(f"The words {start} and {self.target}")
        if self.goal not in self.finder.words:
            text = f"The target {self.target} {lexicon.absence(self.goal, suggest=True)}"
            return Reason(text, code="target_unlisted")
        return None

    def auto(self, problem: Problem) -> Strategy:
        if self.minimise == "moves":
            return _AUTO
        # A problem has shared prices just when all its moves are the list's own.
        if self.minimise == "alphabet" and problem.prices:
            from ladder_cli.ladders.alphabet_search import by_short_moves

            return DIJKSTRA._replace(search=partial(by_short_moves, self.lexicon))
        return DIJKSTRA

    # What its result says.

    @property
    def states_are_labels(self) -> bool:
        return self.lexicon.spelling.is_usual

    def facts(self, path: Sequence[str] | None = None) -> dict[str, Any]:
        listed = self.lexicon.summary(len(self.start), len(self.goal))
        return {"neighbour_method": self.finder.method, "list": listed}

    def looked_in(self, state: str) -> dict[str, list[str]] | None:
        if not isinstance(self.finder, Buckets):
            return None
        buckets = self.finder.looked_in(state)
        return {self.label(key): sorted(self.labels(words)) for key, words in buckets.items()}

    # For other jobs.

    def best(self, limits: Limits, where: str) -> Result[str]:
        """Solve it, and raise GaveUp at a limit. `where` follows "Gave up", as in "on line 3"."""
        try:
            return solve_game(self, limits=limits, raises_at_limit=True)
        except GaveUp as stop:
            raise GaveUp(code=stop.code, limit=f"{where} {stop.limit}", fix=stop.fix) from None

    def shortest(self, budget: Budget) -> ShortestLadders:
        """Return the shortest ladders, for a job that knows that there is one."""
        found = _first_of_the_shortest(self.problem(budget), budget.child())
        assert isinstance(found, Found) and found.best_paths
        return ShortestLadders(first=found.path, every=found.best_paths)


def lengths_differ(subject: str) -> Reason:
    """Return why words of different lengths have no ladder. `subject` begins the sentence."""
    fix = 'Use `allow="add-drop"` to let a move add or drop a letter.'
    return Reason(f"{subject} differ in length. {fix}", code="different_lengths")


def spelled(result: R, lexicon: Lexicon) -> R:
    """Put a result's words as they are written, where the alphabet has long letters."""
    if not lexicon.spelling.is_usual:
        result.rename_states(lexicon.spell)
    return result
