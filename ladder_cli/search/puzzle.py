"""What the engine needs to know about a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ladder_cli.search.limits import Run
from ladder_cli.wording import plural

if TYPE_CHECKING:
    from ladder_cli.search.dag import ShortestPaths

S = TypeVar("S", bound=Hashable)

Strategy = Callable[[Any, Run], list[Any] | None]
"""Takes a puzzle and a run; returns a shortest path, returns None, or raises GaveUp."""

Grid = list[list[str]]


class Obstacle(NamedTuple):
    """Why a puzzle has no solution."""

    reason: str
    code: str = "no_path"


class Puzzle(ABC, Generic[S]):
    """A start, a goal and moves that all cost the same.

    Set `start`, write `neighbours`, and either set `goal` or override `is_goal`. Everything else
    is optional, and makes the search faster or the result easier to read.
    """

    start: S
    goal: S | None = None

    reversible = False
    """True where every move can be undone. With a `goal`, it enables two-ended search."""

    @abstractmethod
    def neighbours(self, state: S) -> Iterable[S]:
        """The states one move away: distinct, and always in the same order."""

    def is_goal(self, state: S) -> bool:
        return state == self.goal

    def predecessors(self, state: S) -> Iterable[S]:
        """The states with a move to `state`. Override it where moves are one-way."""
        return self.neighbours(state)

    def estimate(self, state: S) -> int:
        """A number of moves that reaching the goal surely takes. Overriding it enables A*."""
        return 0

    def obstacle(self) -> Obstacle | None:
        """A proof that there is no solution, where one is known without a search."""
        return None

    def label(self, state: S) -> str:
        """The state as text without spaces."""
        return str(state).replace(" ", "")

    def describe(self, before: S, after: S) -> str:
        """The move between two consecutive states."""
        return f"to {self.label(after)}"

    # The rest serves the built-in puzzles and the command line.

    name = "puzzle"
    solution_noun = "solution"

    favourite: str | None = None
    """The strategy that `auto` runs, unless `own_strategies` has an "auto" of its own."""

    unsuited: tuple[str, ...] = ()
    """Strategies that would run, but hopelessly."""

    cost: Callable[[S], int] | None = None
    """Ranks equally short paths by the sum over their states; labels settle the ties."""

    ranks_paths = False
    """True where `auto` owes the first of all shortest paths, not just any."""

    def own_strategies(self) -> Mapping[str, Strategy]:
        return {}

    def known_paths(self, moves: int, run: Run) -> "ShortestPaths[S] | None":
        """Every path of the fewest `moves`, where those are known without a sweep."""
        return None

    def begin(self, run: Run) -> None:
        """Called before each search, for a puzzle that counts work or builds an index."""
        return

    @property
    def target(self) -> str:
        """The goal as results print it."""
        return "the goal" if self.goal is None else self.label(self.goal)

    @property
    def aim(self) -> str:
        """The goal as a sentence names it."""
        return self.target

    def explain(self, before: S, after: S) -> str:
        """The move in words, for a table."""
        return self.describe(before, after)

    def facts(self) -> dict[str, Any]:
        """What a result should say about how the puzzle was set up."""
        return {}

    def draw_state(self, state: S) -> Grid | None:
        return None

    def draw_path(self, path: Sequence[S]) -> Grid | None:
        return None


def no_solution(puzzle: Puzzle[S], max_moves: int | None = None) -> Obstacle:
    """What a search that found nothing has proved: that there is none, or none that short."""
    none = f"There is no {puzzle.solution_noun} from {puzzle.label(puzzle.start)} to {puzzle.aim}"
    if max_moves is None:
        return Obstacle(f"{none}.")
    return Obstacle(f"{none} within {plural(max_moves, 'move')} (--max-moves).", "max_moves")


def is_two_ended(puzzle: Puzzle[S]) -> bool:
    goes_back = puzzle.reversible or type(puzzle).predecessors is not Puzzle.predecessors
    return goes_back and puzzle.goal is not None and type(puzzle).is_goal is Puzzle.is_goal


def has_estimate(puzzle: Puzzle[S]) -> bool:
    return type(puzzle).estimate is not Puzzle.estimate
