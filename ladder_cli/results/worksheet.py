"""What `worksheet` returns: ladders set out as exercises."""

from typing import NamedTuple


class Rung(NamedTuple):
    """One word of an exercise.

    Attributes:
        letters: Its letters. In some alphabets, one letter has several characters.
        shown: For each letter, whether it is printed, and not left for the solver to find.
        clue: Its clue, or "" if it has none or needs none.
        word: Its letters as one string.
        is_given: Whether all its letters are shown.

    >>> rung = Rung(("c", "a", "ll", "e"), shown=(True, False, False, False), clue="A street")
    >>> rung.word, rung.is_given
    ('calle', False)
    """

    letters: tuple[str, ...]
    shown: tuple[bool, ...]
    clue: str

    @property
    def word(self) -> str:
        return "".join(self.letters)

    @property
    def is_given(self) -> bool:
        return all(self.shown)


class Exercise(NamedTuple):
    """One ladder of a worksheet.

    Attributes:
        rungs: Its rungs, from the start to the target.
        date: Its day, as its row has it, or None.
        path: The words of its rungs, which are its answer.

    >>> from ladder_cli import WordList
    >>> (exercise,) = WordList("easy").worksheet([("cat", "cot", "dot")])
    >>> [(rung.word, rung.is_given) for rung in exercise.rungs]
    [('cat', True), ('cot', False), ('dot', True)]
    """

    rungs: list[Rung]
    date: str | None = None

    @property
    def path(self) -> list[str]:
        return [rung.word for rung in self.rungs]
