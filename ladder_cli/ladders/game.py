"""Word ladders: turn one word into another, through listed words only."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import cache, partial
from typing import Any, TypeVar, cast

from ladder_cli.ladders.wording import LadderWording
from ladder_cli.messages import InputError, plural, quoted, series, some_of
from ladder_cli.results import solution
from ladder_cli.results.paths import BestPaths
from ladder_cli.search.budget import Budget, GaveUp, Limits
from ladder_cli.search.engine import solve_game
from ladder_cli.search.game import Game, Reason
from ladder_cli.search.layers import Sweep, bidirectional
from ladder_cli.search.problem import Found, Outcome, Problem, Step
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import BIDIRECTIONAL, Strategy, fastest
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.neighbours import Buckets

R = TypeVar("R", bound=solution.Result[str])

MEASURES = ("moves", "unfamiliar", "alphabet")  # what a ladder may be the least of
_MOST_REMEMBERED = 200  # moves from one word; those of a crowd would fill the memory


def _first_of_the_shortest(problem: Problem, budget: Budget) -> Outcome:
    return bidirectional(problem._replace(wants_all=True), budget)


_AUTO = BIDIRECTIONAL._replace(search=_first_of_the_shortest)


class Ladder(LadderWording, Game[str]):
    """The ends are words as `Lexicon.parse` returns them."""

    name = solution_noun = "ladder"
    target: str
    barred: Container[str] = ()  # words that may not stand between the ends

    def __init__(self, start: str, goal: str, lexicon: Lexicon, minimise: str = "moves") -> None:
        self.start, self.goal, self.lexicon, self.minimise = start, goal, lexicon, minimise
        self.target = lexicon.spell(goal)
        self._finder = lexicon.finder(len(start))

    @classmethod
    def typed(cls, start: str, target: str, lexicon: Lexicon, minimise: str = "moves") -> "Ladder":
        """Return the ladder between two words as a user wrote them."""
        require_measurable(minimise, lexicon)
        return cls(lexicon.parse(start), lexicon.parse(target), lexicon, minimise)

    def problem(self, budget: Budget) -> Problem:
        budget.tally("probes", 0)
        neighbours = partial(self._unbarred if self.barred else self._finder.neighbours, budget)
        back = neighbours if self.start in self._finder.words else self._with_start(neighbours)
        estimate, spell = partial(self.lexicon.rules.fewest_moves, self.goal), self.lexicon.spell
        parts = self.start, self.goal.__eq__, neighbours, spell, self.goal, back, estimate
        problem = Problem(*parts, rank=self.lexicon.rank)
        if self.minimise == "moves":
            return problem
        cost = self._strangeness if self.minimise == "unfamiliar" else _letters_apart
        is_usual = self.start in self._finder.words and not self.barred
        known = self.lexicon.prices.setdefault(self.minimise, {})
        prices = partial(self._prices, known, neighbours) if is_usual else None
        return problem._replace(move_cost=cost, prices=prices, estimate=None, wants_all=True)

    def _strangeness(self, before: str, after: str) -> int:
        return int(after != self.goal and self.lexicon.is_unfamiliar(after))

    def _prices(self, known: dict[str, Any], neighbours: Step, word: str) -> Any:
        """Return a word's moves, priced for any ends: an unfamiliar word counts in and out."""
        if (prices := known.get(word)) is None:
            near, strange = list(neighbours(word)), self.lexicon.is_unfamiliar
            costs: Iterable[int] = map(strange(word).__add__, map(strange, near))
            if self.minimise == "alphabet":
                costs = map(partial(_letters_apart, word), near)
            prices = dict(zip(near, map(_price, costs), strict=True)).items()
            if len(near) <= _MOST_REMEMBERED:
                known[word] = prices
        return prices

    def _unbarred(self, budget: Budget, word: str) -> list[str]:
        near, ends = self._finder.neighbours(budget, word), (self.start, self.goal)
        return [other for other in near if other not in self.barred or other in ends]

    def _with_start(self, neighbours: Callable[[str], Sequence[str]]) -> Callable[[str], list[str]]:
        """Return the moves backward, which may also lead to an unlisted start."""
        start, is_move = self.start, self.lexicon.rules.is_move
        return lambda word: [*neighbours(word), *[start] * is_move(start, word)]

    def auto(self, problem: Problem) -> Strategy:
        return fastest(problem) if problem.move_cost else _AUTO

    def best(self, limits: Limits, where: str) -> Result[str]:
        """Solve it for a job that can't go on without an answer, and so gives up `where` it is."""
        result = solve_game(self, limits=limits)
        if result.status == "gave_up":
            raise GaveUp(result.reason_code or "", where, result.reason or "")
        return result

    def shortest(self, budget: Budget) -> tuple[list[str], BestPaths[str]]:
        """Return the first and all of the shortest ladders, for a job that knows of one."""
        found = _first_of_the_shortest(self.problem(budget), budget.child())
        assert isinstance(found, Found) and found.best_paths
        return found.path, found.best_paths

    def obstacle(self, budget: Budget) -> Reason | None:
        target, lexicon = self.target, self.lexicon
        start = lexicon.spell(self.start)
        for end in map(self.label, filter(lexicon.avoided.__contains__, (self.start, self.goal))):
            text = f"No ladder leads from {start} to {target} while {end} is avoided."
            return Reason(text, "forbidden")
        if len(self.start) != len(self.goal) and not lexicon.rules.add_drop:
            return self._uneven(f"The words {start} and {target}")
        if self.goal not in self._finder.words:
            text = f"The target {target} {lexicon.absence(self.goal, suggest=True)}"
            return Reason(text, "target_unlisted")
        return None

    def _uneven(self, words: str) -> Reason:
        fix = 'Use `allow="add-drop"` to let a move add or drop a letter.'
        return Reason(f"{words} differ in length. {fix}", "different_lengths")

    def island(self, budget: Budget) -> tuple[dict[str, Any], str]:
        """Return the end that reaches fewer words, and a sentence on it. There is no ladder."""
        neighbours = partial(self._finder.neighbours, budget)
        sweeps = [Sweep(end, neighbours, budget) for end in (self.start, self.goal)]
        while (smaller := min(sweeps, key=lambda sweep: len(sweep.parents))).frontier:
            smaller.grow()
        word, *others = self.labels(list(smaller.parents))
        reach = f"it reaches only {plural(len(others), 'other word')} ({some_of(others, 5)})"
        text = f"The word {word} is cut off: {reach if others else 'no word is one move from it'}."
        return {"word": word, "size": 1 + len(others)}, text

    def looked_in(self, state: str) -> dict[str, list[str]] | None:
        if not isinstance(self._finder, Buckets):
            return None
        buckets = self._finder.looked_in(state).items()
        return {self.label(pattern): sorted(self.labels(words)) for pattern, words in buckets}

    @property
    def states_are_labels(self) -> bool:
        return self.lexicon.spelling.is_usual

    def facts(self, path: Sequence[str] | None = None) -> dict[str, Any]:
        listed = self.lexicon.summary(len(self.start), len(self.goal))
        return {"neighbour_method": self._finder.method, "list": listed}


def spelled(result: R, lexicon: Lexicon | None = None) -> R:
    """Put a result's words as they are written, where the alphabet has long letters."""
    if lexicon is None:
        if not result.path:
            return result
        lexicon = cast(Any, result).game.lexicon
    if not lexicon.spelling.is_usual:
        result.rename_states(lexicon.spell)
    return result


def require_measurable(minimise: str, lexicon: Lexicon) -> None:
    """Refuse a measure that means nothing on this list or under its rules."""
    if minimise not in MEASURES:
        raise InputError(f"{quoted(minimise)} can't be minimised. Use {series(MEASURES)}.")
    if minimise == "unfamiliar" and lexicon.familiar is None:
        fix = 'Name them with `familiar`, as in `familiar="common"`.'
        raise InputError(f"Nothing says which words of {lexicon.listed.source} are familiar. {fix}")
    if minimise == "alphabet" and any(lexicon.rules):
        raise InputError('`minimise="alphabet"` weighs one letter against another. Drop `allow`.')
    if minimise == "alphabet" and not lexicon.spelling.is_usual:
        raise InputError('`minimise="alphabet"` weighs letters by code point. Drop `alphabet`.')


@cache  # one object for each price keeps the tables small enough for the processor's cache
def _price(cost: int) -> int:
    return cost << 32 | 1


def _letters_apart(word: str, other: str) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(word, other, strict=True) if a != b)
