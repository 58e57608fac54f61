"""The words from which a template can be finished, as if words could repeat.

That is quick to work out, and no true ladder does better. Each place has three masks of words,
each within the one before:

- Its *fillers* match its rung.
- The *reached* are the fillers that the earlier rungs can lead to.
- The *choices* are the reached, less the dead ends once `drop_dead_ends` has been called.

Passes backward from the last rung then give the *finishers*: those of the choices that can end
the ladder in exactly so many moves.

A *spare* is the number of unfamiliar words that may still be used, or None for any number.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import reduce
from operator import or_
from typing import NamedTuple

from ladder_cli.ladders.fill.masks import Masks
from ladder_cli.ladders.fill.pool import Pool
from ladder_cli.ladders.fill.template import GAP, Template, fitting, is_word
from ladder_cli.search.budget import Budget

Spare = int | None

Finishers = dict[int, int]
"""For some number of moves left, the mask of the words that can finish from each place."""


class _Slot(NamedTuple):
    """A place for the next word, and the spare for that word and those after it."""

    place: int
    spare: Spare


class Reach:
    """The choices and finishers of one template in one pool."""

    def __init__(self, template: Template, pool: Pool, budget: Budget) -> None:
        self.template = template
        self.masks = Masks(pool.graph, budget)
        self.fillers = _fillers(template, self.masks)
        self.reached = _reached(template, self.fillers, self.masks)
        # Used words that could otherwise have helped to finish. The walk treats them as blockers.
        self.left_out: set[str] = set()
        self._unfamiliar = self.masks.of(pool.unfamiliar)
        self._places_before = _places_before(template)
        self._choose_among(self.reached)

    def _choose_among(self, choices: list[int]) -> None:
        self.choices = choices
        self.most_words = reduce(or_, choices).bit_count()  # on any one ladder
        self._finishers: dict[Spare, list[Finishers]] = {}

    def drop_dead_ends(self) -> None:
        """Drop the choices that no ladder could both enter and leave."""
        self._keep_to_ladders(firsts=self.choices[0], usable=reduce(or_, self.choices))

    def _keep_to_ladders(self, *, firsts: int, usable: int) -> None:
        usable = self.masks.on_a_ladder(firsts=firsts, lasts=self.choices[-1], usable=usable)
        self._choose_among([words & usable for words in self.choices])

    def without(
        self, used: Iterable[str], *, next_words: Iterable[str], moves_left: int, spare: Spare
    ) -> "Reach":
        """Return what is in reach once some words are used, by way of one of the `next_words`."""
        could_finish = self._within(moves_left, spare)
        used_mask = self.masks.of(used)
        narrower = copy(self)
        narrower._keep_to_ladders(
            firsts=self.masks.of(next_words), usable=could_finish & ~used_mask
        )
        narrower.left_out = self.left_out | self.masks.words(could_finish & used_mask)
        return narrower

    def words_in_fits(self, moves: int) -> set[str]:
        """Return every word of the fits of so many moves, and perhaps some more."""
        return self.masks.words(self._within(moves, spare=None))

    def stages(self, moves: int, spare: Spare) -> list[Finishers]:
        """Return, by their moves left, the finishers that a fit of so many moves could come to."""
        stages = []
        offered = {_Slot(place=0, spare=spare): self.choices[0]}
        for moves_left in reversed(range(moves + 1)):
            stage: Finishers = defaultdict(int)
            following: dict[_Slot, int] = defaultdict(int)
            for slot, offered_words in offered.items():
                words = offered_words & self.finishers(moves_left, slot.spare).get(slot.place, 0)
                stage[slot.place] |= words
                for left_over, part in self._by_spare_left(words, slot.spare):
                    for onward in self.template.places_after(slot.place):
                        following[_Slot(onward, left_over)] |= self.masks.around(part)
            stages.append(stage)
            offered = following
        return stages[::-1]

    def _by_spare_left(self, words: int, spare: Spare) -> Iterator[tuple[Spare, int]]:
        """Split some words by the spare that they leave, and yield each part that has any."""
        unfamiliar = words & self._unfamiliar if spare else 0
        if words != unfamiliar:
            yield spare, words & ~unfamiliar
        if spare and unfamiliar:
            yield spare - 1, unfamiliar

    def _within(self, moves: int, spare: Spare) -> int:
        """Return the mask of the words that can finish, from any place, in at most these moves."""
        words = 0
        for moves_left in range(moves + 1):
            for at_one_place in self.finishers(moves_left, spare).values():
                words |= at_one_place
        return words

    def places_for(
        self, words: Collection[str], places: Iterable[int], moves_left: int, spare: Spare
    ) -> dict[str, list[int]]:
        """Return those of the words that can finish in these moves, each with its places for it."""
        finishers = self.finishers(moves_left, spare)
        bit_of = self.masks.bit_of
        found = defaultdict(list)
        for place in places:
            mask = finishers.get(place, 0)
            for word in words:
                if mask >> bit_of[word] & 1:
                    found[word].append(place)
        return found

    def finishers(self, moves_left: int, spare: Spare) -> Finishers:
        """Return the words that can finish in exactly these moves, and within the spare.

        Such a word counts against the spare itself, if it is unfamiliar.
        """
        if len(self._finishers.get(spare, ())) <= moves_left:
            # Those of each spare are worked out from those of the one below.
            spares = [None] if spare is None else range(spare + 1)
            for each in spares:
                known = self._finishers.setdefault(each, [])
                while len(known) <= moves_left:
                    known.append(self._next_finishers(len(known), each))
        return self._finishers[spare][moves_left]

    def _next_finishers(self, moves_left: int, spare: Spare) -> Finishers:
        if moves_left >= self.most_words:
            return {}
        if_familiar = self._finishers_leaving(moves_left, spare)
        if spare is None:
            return if_familiar
        # An unfamiliar word leaves one fewer to spare for the words after it.
        if_unfamiliar = self._finishers_leaving(moves_left, spare - 1) if spare else {}
        return {
            place: (words & ~self._unfamiliar) | if_unfamiliar.get(place, 0)
            for place, words in if_familiar.items()
        }

    def _finishers_leaving(self, moves_left: int, spare: Spare) -> Finishers:
        """Return the words that can finish in these moves if they leave this spare to later words.

        Unlike in `finishers`, the word itself does not count against the spare.
        """
        if moves_left == 0:
            last_place = len(self.choices) - 1
            return {last_place: self.choices[last_place]}
        leading: Finishers = {}
        for onward, words in self._finishers[spare][moves_left - 1].items():
            if words:
                for place in self._places_before[onward]:
                    here = self.masks.around(words) & self.choices[place]
                    leading[place] = leading.get(place, 0) | here
        return leading


def _fillers(template: Template, masks: Masks) -> list[int]:
    """Return, for each place, the mask of the words that fit its rung taken alone."""
    not_given = masks.bit_of.keys() - template.words
    by_rung = {
        rung: masks.of([rung] if is_word(rung) else fitting(rung, not_given))
        for rung in set(template.rungs)
    }
    return [by_rung[rung] for rung in template.rungs]


def _reached(template: Template, fillers: list[int], masks: Masks) -> list[int]:
    """Return, for each place, the mask of its fillers that the earlier rungs can lead to."""
    reached = []
    next_words = fillers[0]
    for rung, fitting_words in zip(template.rungs, fillers, strict=True):
        words = next_words & fitting_words
        if rung == GAP:
            while ring := masks.around(words) & fitting_words & ~words:
                words |= ring
            next_words |= masks.around(words)  # the earlier ones stay, as the gap may be empty
        else:
            next_words = masks.around(words)
        reached.append(words)
    return reached


def _places_before(template: Template) -> list[list[int]]:
    """Return, for each place, those at which the word before could stand."""
    before: list[list[int]] = [[] for _ in template.rungs]
    for place in range(len(template.rungs)):
        for onward in template.places_after(place):
            before[onward].append(place)
    return before
