"""A game: one puzzle as the engine knows it, with its problem, its strategies and its reasons."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from ladder_cli.messages import plural
from ladder_cli.search.best_first import astar
from ladder_cli.search.best_paths import S
from ladder_cli.search.budget import UNLIMITED, Budget
from ladder_cli.search.layers import all_within
from ladder_cli.search.problem import Found, Outcome, Problem
from ladder_cli.search.strategies import USUAL_STRATEGIES, Strategy, fastest
from ladder_cli.search.wording import Wording


class Reason(NamedTuple):
    """Why a puzzle is not solved."""

    text: str
    code: str = "no_path"
    status: Literal["unsolvable", "gave_up"] = "unsolvable"


class Game(Wording[S]):
    """One puzzle to solve. It is internal: users write a `Puzzle`, which `OwnGame` wraps."""

    name: str
    start: S

    target: str | None
    """The goal as results print it, or None where only a test knows it."""

    # How it is solved.

    strategies: Sequence[Strategy] = USUAL_STRATEGIES
    """Those that may be asked for by name."""

    @abstractmethod
    def problem(self, budget: Budget) -> Problem:
        """Return what a search needs, with any work of its own charged to the budget."""

    def obstacle(self, budget: Budget) -> Reason | None:
        """Return a proof that there is no solution, where one is known without a search."""
        return None

    def auto(self, problem: Problem) -> Strategy:
        """Return the strategy to run when none is named."""
        return fastest(problem)

    def all_paths(self, problem: Problem, moves: int, budget: Budget) -> Outcome:
        """Find every best path, after a search that found only one, of this many moves."""
        if problem.move_cost:
            return astar(problem, budget)
        return all_within(problem, moves, budget)

    def confirm(self, found: Found) -> None:
        """Raise InputError if a solution shows that the puzzle's own rules are at odds."""
        return

    # What its result says.

    solution_noun = "way"

    other_remedy = ""
    """What else to try on giving up, besides raising the limit."""

    @property
    def aim(self) -> str:
        """The goal as a sentence names it."""
        return self.target or "the goal"

    @property
    def states_are_labels(self) -> bool:
        """Whether each state is its own label, so that a result needs no table of them."""
        return False

    def facts(self, path: Sequence[S] | None = None) -> dict[str, Any]:
        """Return what a result says about this kind of puzzle alone."""
        return {}

    def looked_in(self, state: S) -> dict[str, list[str]] | None:
        """Return the buckets in which a state's neighbours were found, if there are such."""
        return None

    def moves_to_draw(self) -> Callable[[S], Iterable[S]]:
        problem = self.problem(Budget(UNLIMITED))

        def moves_from(state: S) -> Iterable[S]:
            # No search moves on from a goal, so a user's puzzle need not be able to.
            return () if problem.is_goal(state) else problem.neighbours(state)

        return moves_from

    def no_solution(self, max_moves: int | None = None) -> Reason:
        """Return what a fruitless search has proved: that there is none, or none that short."""
        claim = f"There is no {self.solution_noun} from {self.label(self.start)} to {self.aim}"
        if max_moves is None:
            return Reason(f"{claim}.")
        text = f"{claim} within {plural(max_moves, 'move')} (`max_moves`)."
        return Reason(text, code="max_moves")
