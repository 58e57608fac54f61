"""The words and moves of a ladder, as they are printed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise, starmap

from ladder_cli.results.solution import Steps
from ladder_cli.search.budget import UNLIMITED, Budget
from ladder_cli.search.wording import Wording
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import describe_move


class LadderWording(Wording[str]):
    """It takes a word as `Lexicon.parse` returns it, or as it is already spelled."""

    state_noun = "word"

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def label(self, state: str) -> str:
        return self.lexicon.spell(state)

    def labels(self, path: Iterable[str]) -> list[str]:
        if self.lexicon.spelling.is_usual:
            return list(path)
        return super().labels(path)

    def parts(self, state: str) -> Sequence[str]:
        return self.lexicon.letters(state)

    def describe(self, before: str, after: str) -> str:
        return describe_move(self.parts(before), self.parts(after))

    def steps(self, path: Sequence[str]) -> Steps:
        if self.lexicon.spelling.is_usual:
            # Few formats print these names, so a batch of thousands should not pay for them.
            return partial(_name_moves, tuple(path))
        return super().steps(path)

    def explain(self, before: str, after: str) -> str:
        return describe_move(self.parts(before), self.parts(after), in_words=True)

    def moves_to_draw(self) -> Callable[[str], Iterable[str]]:
        """The words go in and come out as they are spelled, like those of a result."""
        budget = Budget(UNLIMITED)

        def moves_from(spelled: str) -> list[str]:
            word = self.lexicon.parse(spelled)
            return self.labels(self.lexicon.finder(len(word)).neighbours(budget, word))

        return moves_from


def _name_moves(words: Sequence[str]) -> list[str]:
    return list(starmap(describe_move, pairwise(words)))
