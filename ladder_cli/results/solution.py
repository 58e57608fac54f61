"""What a search found."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, Generic, Literal, NamedTuple

from ladder_cli.messages import with_flags
from ladder_cli.results.paths import BestPaths, S

Status = Literal["solved", "unsolvable", "gave_up", "error"]

Steps = list[str] | Callable[[], list[str]]
"""The names of a path's moves, or a function of plain data that works them out when asked."""

USUAL_PATH_LIMIT = 100
"""How many of all the best paths are listed, unless another number is asked for."""


class Layer(NamedTuple):
    """The states at one depth of a traced search.

    Attributes:
        side: "forward" from the start, or "backward" from the goal.
        depth: How many moves they are from that end.
        states: The states, in the order of their labels.
        partial: Whether the search stopped before the layer was sure to be whole.
    """

    side: str
    depth: int
    states: list[Any]
    partial: bool = False


class Expansion(NamedTuple):
    """One step of an explained search.

    Attributes:
        side: "forward" from the start, or "backward" from the goal.
        state: The state that was taken from that side's queue.
        depth: How many moves it is from that end.
        added: The new states that were put on the queue.
        buckets: For a word, each pattern that was looked up, with the words that fit it.
    """

    side: str
    state: Any
    depth: int
    added: list[Any]
    buckets: dict[str, list[str]] | None = None


class Result(Generic[S]):
    """The outcome of a search. Having no solution, or giving up, is a result like any other.

    Attributes:
        puzzle: The kind of puzzle, such as "ladder".
        start, target: Its ends, as text. Only a malformed row of a file may lack them.
        aim: The goal as a sentence names it, which for most puzzles is the target.
        status: "solved", "unsolvable" or "gave_up"; "error" for a malformed row.
        reason, reason_code: Why it is not solved, as a sentence and as a fixed name.
        path: The states from the start to the goal. It is None unless solved, as are `labels`,
            `steps`, `moves` and `length`.
        labels: The same states as text.
        steps: The moves in words.
        moves, length: The number of moves, and of states.
        has_costs: Whether the puzzle's moves have costs.
        cost: What the path costs, if they do.
        is_exact: Whether the strategy always finds a best path.
        optimal: Whether the path is proved best. It always is, if the strategy `is_exact`.
        lower_bound: No solution has fewer moves than this.
        island: Where a ladder has no solution, the `word` that is cut off and its `size`.
        strategy, stats: What ran, and its work.
        trace: With `trace=True`, each `Layer` of the search.
        expansions: With `explain=True`, each `Expansion` of the search.
        all_paths: Whether every best path was asked for.
        best_paths: The graph behind `paths()` and `shortest_count`, if the search came by it.
        state_labels: The text of each state of the trace, the expansions and all the paths.
            It is None where each state is its own text.
        facts: What only some puzzles say. Each is an attribute too, which is None for the others:
            a ladder's `list` and `neighbour_method`, a padlock's `dead_ends`, and the
            `blank_path` of tiles.

    >>> from ladder_cli import solve_ladder
    >>> result = solve_ladder("cat", "dog", ["cot", "cog", "dog"])
    >>> result
    <Result solved: ['cat', 'cot', 'cog', 'dog']>
    >>> result.moves, result.to_dict()["target"]
    (3, 'dog')
    """

    def __init__(
        self,
        *,
        puzzle: str,
        start: str | None,
        target: str | None,
        status: Status,
        reason: str | None = None,
        reason_code: str | None = None,
    ) -> None:
        """Make a result that has no path and knows of no search. The engine fills in the rest."""
        self.puzzle = puzzle
        self.start = start
        self.target = target
        self.aim = target
        self.status = status
        self.reason = reason
        self.reason_code = reason_code
        self.path: list[S] | None = None
        self.labels: list[str] | None = None
        self._steps: Steps | None = None
        self.moves: int | None = None
        self.length: int | None = None
        self.has_costs = False
        self.cost: float | None = None
        self.is_exact = True
        self.lower_bound = 0
        self.island: dict[str, Any] | None = None
        self.strategy: str | None = None
        self.stats: dict[str, float] = {}
        self.facts: dict[str, Any] = {}
        self.trace: list[Layer] | None = None
        self.expansions: list[Expansion] | None = None
        self.all_paths = False
        self.best_paths: BestPaths[S] | None = None
        self.state_labels: Mapping[S, str] | None = None

    def _take_fields_of(self, other: "Result[S]") -> None:
        """Initialise a subclass, which says more about the same search."""
        self.puzzle = other.puzzle
        self.start = other.start
        self.target = other.target
        self.aim = other.aim
        self.status = other.status
        self.reason = other.reason
        self.reason_code = other.reason_code
        self.path = other.path
        self.labels = other.labels
        self._steps = other._steps
        self.moves = other.moves
        self.length = other.length
        self.has_costs = other.has_costs
        self.cost = other.cost
        self.is_exact = other.is_exact
        self.lower_bound = other.lower_bound
        self.island = other.island
        self.strategy = other.strategy
        self.stats = other.stats
        self.facts = other.facts
        self.trace = other.trace
        self.expansions = other.expansions
        self.all_paths = other.all_paths
        self.best_paths = other.best_paths
        self.state_labels = other.state_labels

    def set_path(self, path: list[S], *, labels: list[str], steps: Steps) -> None:
        """Record the solution, with its states and moves in words."""
        self.path = path
        self.labels = labels
        self._steps = steps
        self.moves = len(path) - 1
        self.length = len(path)

    @property
    def optimal(self) -> bool:
        """Whether there is a path, and it is proved best."""
        return self.path is not None and (self.is_exact or self.moves == self.lower_bound)

    @property
    def steps(self) -> list[str] | None:
        """The moves in words."""
        if callable(self._steps):
            self._steps = self._steps()
        return self._steps

    @property
    def shortest_count(self) -> int | None:
        """How many best paths there are; None where the search did not find out."""
        if self.best_paths:
            return self.best_paths.count()
        return 0 if self.status == "unsolvable" else None

    def paths(self) -> Iterator[list[S]]:
        """Yield every best path, in order and lazily. Solve with `all_paths=True` to get them."""
        if self.path and not self.best_paths:
            raise ValueError("Only one path was searched for: solve with all_paths=True.")
        return iter(self.best_paths or ())

    def to_dict(self, *, limit: int = USUAL_PATH_LIMIT) -> dict[str, Any]:
        """Return the object that the command prints as JSON.

        With `all_paths`, it lists at most `limit` of the paths, or all of them for 0.
        """
        record = self.summary()
        if self.all_paths:
            count = self.shortest_count
            # As text, because JSON's readers round a large number.
            record["shortest_count"] = None if count is None else str(count)
            record["paths"] = list(map(self.labels_of, islice(self.paths(), limit or None)))
        return record

    def summary(self) -> dict[str, Any]:
        """Return `to_dict()` without any list or count of all the paths."""
        record: dict[str, Any] = {
            "puzzle": self.puzzle,
            "start": self.start,
            "target": self.target,
            "status": self.status,
            "reason": self.reason and with_flags(self.reason),
            "reason_code": self.reason_code,
            "moves": self.moves,
        }
        if self.has_costs:
            record["cost"] = self.cost
        record.update(length=self.length, path=self.labels, steps=self.steps)
        if self.status != "error":
            record.update(self._about_the_search())
        return record

    def _about_the_search(self) -> dict[str, Any]:
        record = {"strategy": self.strategy, **self.facts}
        if self.island:
            record["island"] = self.island
        record["stats"] = self.stats
        if not self.is_exact:
            record["optimal"] = self.optimal
        if self.status == "gave_up" or not self.is_exact:
            record["lower_bound"] = self.lower_bound
        if self.trace is not None:
            record["trace"] = list(map(self._layer_record, self.trace))
        if self.expansions is not None:
            record["expansions"] = list(map(self._expansion_record, self.expansions))
        return record

    def _layer_record(self, layer: Layer) -> dict[str, Any]:
        return layer._asdict() | {"states": self.labels_of(layer.states)}

    def _expansion_record(self, expansion: Expansion) -> dict[str, Any]:
        (label,) = self.labels_of([expansion.state])
        record = {
            "side": expansion.side,
            "state": label,
            "depth": expansion.depth,
            "added": self.labels_of(expansion.added),
        }
        if expansion.buckets:
            record["buckets"] = expansion.buckets
        return record

    def labels_of(self, states: Iterable[Any]) -> list[str]:
        """Return as text some states from `trace`, `expansions` or, with `all_paths`, a path."""
        if self.state_labels is None:
            return list(states)
        return list(map(self.state_labels.__getitem__, states))

    def rename_states(self, label: Callable[[S], S]) -> None:
        """Replace every state with its label.

        A ladder's words may be held in an internal spelling, and this returns them to the user's.
        """

        def renamed(states: Iterable[S]) -> list[S]:
            return list(map(label, states))

        if self.path:
            self.path = renamed(self.path)
        if self.best_paths:
            self.best_paths = self.best_paths.renamed(label)
        if self.trace:
            self.trace = [layer._replace(states=renamed(layer.states)) for layer in self.trace]
        if self.expansions:
            self.expansions = [
                step._replace(state=label(step.state), added=renamed(step.added))
                for step in self.expansions
            ]
        self.state_labels = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.status}: {self.reason or self.labels}>"

    @property
    def neighbour_method(self) -> str | None:
        """How a ladder's search found the neighbours of a word."""
        return self.facts.get("neighbour_method")

    @property
    def dead_ends(self) -> int | None:
        """How many dead ends a padlock has."""
        return self.facts.get("dead_ends")

    @property
    def blank_path(self) -> str | None:
        """The way that the blank goes among sliding tiles, as a letter for each move."""
        return self.facts.get("blank_path")

    @property  # It stands last, since below it `list` would no longer name the type.
    def list(self) -> dict[str, Any] | None:
        """A ladder's word list: its `source`, and the `count` of its words that are in play."""
        return self.facts.get("list")
