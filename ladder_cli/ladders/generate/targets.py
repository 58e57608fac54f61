"""Make one puzzle for each word of a list, such as a week's spelling words.

The puzzles will stand on one sheet, where a word of one ladder would give away a rung of another.
So an answer that shares fewer words with the others is preferred. `_Drawbacks` has the full order.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ladder_cli.ladders.generate.candidates import Answer, Candidates
from ladder_cli.ladders.generate.choice import shuffled
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands, Pair
from ladder_cli.ladders.generate.schedule import Schedule
from ladder_cli.ladders.generate.setter import puzzle_between
from ladder_cli.ladders.generate.shortage import cause_of_no_puzzle, objection_to_target
from ladder_cli.messages import InputError
from ladder_cli.results.generated import GeneratedPuzzle, Shortfall
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.spelling import without_accents
from ladder_cli.words.vocabulary import Vocabulary


def in_alphabetical_order(targets: Vocabulary, lexicon: Lexicon) -> list[str]:
    """Return the words of a list. Accents count only between words that are otherwise alike."""

    def as_in_a_dictionary(word: str) -> tuple[str, str]:
        spelled = lexicon.spell(word)
        return without_accents(spelled), spelled

    words = [word for group in targets.groups() for word in group]
    if not words:
        raise InputError("`targets` has no words. Give at least one.")
    return sorted(words, key=as_in_a_dictionary)


class _Drawbacks(NamedTuple):
    """What speaks against an answer, the weightiest first. The answer with the least is chosen."""

    repeats_a_triple: bool
    has_used_start: bool
    has_past_start: bool
    shared_words: int
    lacks_best_start: bool  # the best is uninflected, and no past puzzle's end


class TargetSetter:
    """Makes the puzzles for some targets. Each has the par and the date of its place."""

    def __init__(
        self, targets: Sequence[str], schedule: Schedule, demands: Demands, context: RunContext
    ) -> None:
        self._targets = targets
        self._schedule = schedule
        self._demands = demands
        self._context = context
        self._base_words = context.lexicon.listed.companion("base")
        self._past_ends = {word for pair in demands.past for word in pair}
        self._used_starts: set[str] = set()
        self._words_on_sheet = set(targets)
        self._made: set[Pair] = set()
        self._candidates: dict[int, Candidates] = {}  # by the length of their words

    def puzzles(self) -> Iterator[GeneratedPuzzle | Shortfall]:
        """Yield each target's puzzle, or why it has none. Each has the whole time limit."""
        context = self._context
        for number, target in enumerate(self._targets):
            spelled = context.lexicon.spell(target)
            context.budget.restart_clock()
            context.budget.announce(f"making a puzzle for {spelled}")
            try:
                yield self._puzzle_for(target, number)
            except GaveUp as stop:
                yield context.fall_short("gave_up", f"No puzzle was made for {spelled}. {stop}")

    def _puzzle_for(self, target: str, number: int) -> GeneratedPuzzle | Shortfall:
        context = self._context
        demands = self._demands._replace(letters=len(target), target=target)
        if objection := objection_to_target(demands, context.lexicon):
            return context.fall_short("unsolvable", objection)
        pars = self._pars_to_try(number)
        answer = self._best_answer(target, pars)
        if answer is None:
            return context.fall_short("unsolvable", cause_of_no_puzzle(demands, pars, context))
        start = answer[0]
        self._used_starts.add(start)
        self._words_on_sheet.update(answer)
        self._made.add(frozenset((start, target)))
        date = self._schedule.date_of(number)
        return puzzle_between(start, target, date=date, demands=demands, context=context)

    def _pars_to_try(self, number: int) -> list[int]:
        """Return a place's own par and then the others, the nearest first."""
        own = self._schedule.par_of(number)
        return sorted(set(self._schedule.pars), key=lambda par: (abs(par - own), par))

    def _best_answer(self, target: str, pars: Sequence[int]) -> Answer | None:
        """Return the best answer of the first par that has one. The seed settles a tie."""
        candidates = self._candidates_of(len(target)).with_target(target)
        starts = shuffled(sorted(candidates.possible_ends), Random(self._context.seed).random)
        for par in pars:
            by_start = {answer[0]: answer for answer in candidates.answers_to(target, par)}
            answers = [by_start[start] for start in starts if start in by_start]
            unmade = [each for each in answers if frozenset((each[0], target)) not in self._made]
            if unmade:
                return min(unmade, key=self._drawbacks)
        return None

    def _drawbacks(self, answer: Answer) -> _Drawbacks:
        start = answer[0]
        is_past_start = start in self._past_ends
        is_base = self._base_words is None or start in self._base_words
        return _Drawbacks(
            repeats_a_triple=self._context.answers.repeats_a_triple(answer),
            has_used_start=start in self._used_starts,
            has_past_start=is_past_start,
            shared_words=len(self._words_on_sheet.intersection(answer)),
            lacks_best_start=is_past_start or not is_base,
        )

    def _candidates_of(self, letters: int) -> Candidates:
        if letters not in self._candidates:
            demands = self._demands._replace(letters=letters)
            context = self._context
            self._candidates[letters] = Candidates(context.lexicon, demands, context.budget)
        return self._candidates[letters]
