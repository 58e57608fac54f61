"""A template as a game: the quick proofs that nothing fits, and then the best ladder that does."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ladder_cli.ladders.fill.masks import Masks
from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.ladders.fill.template import BLANK, GAP, Template, fitting, is_word
from ladder_cli.ladders.fill.walk import Walk
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import plural, some_of
from ladder_cli.search.budget import Budget
from ladder_cli.search.game import Reason
from ladder_cli.search.problem import Found, NotFound, Outcome, Problem
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy
from ladder_cli.words.graph import WordGraph
from ladder_cli.words.lexicon import Lexicon


class Fill(Ladder):
    """Its ends are those of the template until it is solved, and then those of the ladder."""

    name = "fill"
    unique: bool | None = None
    other_remedy = "Giving more letters or words also helps."

    def __init__(self, template: Template, lexicon: Lexicon) -> None:
        self.template, rungs = template, template.rungs
        self.start, self.goal, self.lexicon = rungs[0], rungs[-1], lexicon
        self.target, self._given = lexicon.spell(self.goal), list(filter(is_word, rungs))
        self._lengths = sorted({len(rung) for rung in rungs if rung not in (BLANK, GAP)})

    def problem(self, budget: Budget) -> Problem:
        """The walk makes its own steps, since they depend on the rung."""
        return Problem(self.start, bool, lambda word: (), self.label)

    def auto(self, problem: Problem) -> Strategy:
        return Strategy("dfs", self._search)

    def obstacle(self, budget: Budget) -> Reason | None:
        lexicon, rungs = self.lexicon, self.template.rungs
        for place, rung in enumerate(rungs):
            if rung in lexicon.avoided:
                return self._unfilled(place, "it is avoided", "forbidden")
            if place and is_word(rung) and rung not in lexicon.listed:
                absence = lexicon.absence(rung, suggest=True)
                return Reason(f"Rung {place + 1}, {self.label(rung)}, {absence}", "rung_unlisted")
            if is_word(rung) and rung in rungs[:place]:
                return self._unfilled(place, "a ladder repeats no word")
        if self._lengths[1:] and not lexicon.rules.add_drop:
            return self._uneven("The rungs")
        return self._narrow(budget)

    def _narrow(self, budget: Budget) -> Reason | None:
        """Find the words that each rung could be, and stop at the first rung that has none."""
        masks, rungs = Masks(self._graph(budget), budget), self.template.rungs
        free = masks.bits.keys() - self._given
        by_rung = {r: masks.of({r} if is_word(r) else fitting(r, free)) for r in set(rungs)}
        near, choices = by_rung[rungs[0]], []
        for place, rung in enumerate(rungs):
            words = near & by_rung[rung]
            while rung == GAP and (ring := masks.around(words) & by_rung[GAP] & ~words):
                words |= ring
            if not words and rung != GAP:
                cut_off = "no ladder that fits the rungs before it leads there"
                return self._unfilled(place, cut_off if by_rung[rung] else "no other word fits it")
            near = masks.around(words) | (near if rung == GAP else 0)
            choices.append(words)
        unfamiliar = masks.of(filter(self.lexicon.is_unfamiliar, free))
        self._reach = Reach(self.template, masks, choices, unfamiliar)
        for place, words in enumerate(self._reach.choices):
            if rungs[place] != GAP and not words:
                return self._unfilled(place, "a ladder could not pass it without repeating a word")
        return None

    def _graph(self, budget: Budget) -> WordGraph[str]:
        """Return the graph of all the words that a rung could be, and of an unlisted first."""
        links: dict[str, Sequence[str]] = {}
        lexicon, crowds = self.lexicon, list[Sequence[str]]()
        lengths = self._lengths or sorted(lexicon.listed.lengths())
        for length in lengths[:1] if lexicon.rules.add_drop else lengths:
            graph = lexicon.graph(length, budget)
            links |= graph.links
            crowds += graph.crowds
        if is_word(first := self.start) and first not in links:
            links[first] = lexicon.finder(len(first)).neighbours(budget, first)
            links |= {word: [*links[word], first] for word in links[first]}
        return WordGraph(links, crowds)

    def _search(self, problem: Problem, budget: Budget) -> Outcome:
        (_, least, most), room, rank = self.template, self._reach.room, self.lexicon.rank
        order = (lambda word: (rank(word), self.label(word))) if rank else self.label
        self._walk = Walk(self._reach, order, budget)
        for moves in range(least, min(room, 1 + (most or room))):
            if not budget.allows(moves):
                return NotFound.CUT_OFF
            budget.prove(moves)
            if found := list(islice(self._walk.fits(moves, None), 2)):
                self._moves, self._budget = moves, budget
                first = " ".join(self.labels(found[0]))
                self.other_remedy = f"This one fits, but may not be the most familiar: {first}."
                path = next(self.fits()) if found[1:] else found[0]
                self.start, self.target, self.unique = path[0], self.label(path[-1]), not found[1:]
                return Found(path)
        return NotFound.EXHAUSTED

    def fits(self) -> Iterator[list[str]]:
        """Yield every fit with the fewest moves, by its unfamiliar words. Each has its own time."""
        for spare in range(self._moves + 2) if self.lexicon.familiar else [None]:
            for path in self._walk.fits(self._moves, spare):
                strange = set(filter(self.lexicon.is_unfamiliar, path)).difference(self._given)
                if spare in (None, len(strange)):
                    yield path
                    self._budget.restart_clock()

    def _unfilled(self, place: int, why: str, code: str = "no_path") -> Reason:
        rung = self.label(self.template.rungs[place])
        return Reason(f"Nothing can fill rung {place + 1}, {rung}: {why}.", code)

    def no_solution(self, max_moves: int | None = None) -> Reason:
        if max_moves is not None:
            return Reason(f"No ladder fits within {plural(max_moves, 'move')}.", "max_moves")
        total = f" in {plural(most, 'move')}" if (most := self.template.most_moves) else ""
        rungs = some_of(self.labels(self.template.rungs)).replace(",", "")
        return Reason(f"No ladder fits {rungs}{total} without repeating a word.")

    def facts(self, path: Sequence[str] | None = None) -> dict[str, Any]:
        listed = self.lexicon.summary(*self._lengths or self.lexicon.listed.lengths())
        return {"neighbour_method": "buckets", "list": listed, "unique": self.unique}


class Filled(Result[str]):
    """The result of filling a template. It is `unique` if no other ladder of its length fits."""

    def __init__(self, result: Result[str], game: Fill) -> None:
        vars(self).update(vars(result))
        self._fill, self.unique = game, game.unique
        masks = game.template.laid_on(self.path) if self.path else []
        self.given = [list(map(game.label, mask)) for mask in masks]
        self.path = self.labels

    def paths(self) -> Iterator[list[str]]:
        """Yield every fit with the fewest moves, lazily. At a limit it raises RuntimeError."""
        return map(self._fill.labels, self._fill.fits() if self.path else ())
