"""Judge a ladder that someone found."""

from collections.abc import Sequence
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result


class Verdict(NamedTuple):
    words: list[str]
    problems: dict[int, str]  # by step; an illegal move is laid on the later word
    best: Result[str]

    @property
    def moves(self) -> int:
        return len(self.words) - 1

    @property
    def optimal(self) -> bool | None:
        """None where the search for the fewest moves gave up."""
        if self.problems:
            return False
        return None if self.best.moves is None else self.moves == self.best.moves


def judge(
    typed: Sequence[str], lexicon: Lexicon, limits: Limits, progress: Progress | None = None
) -> Verdict:
    words = list(map(lexicon.parse, typed))
    if len(words) < 2:
        raise InputError("Give two words or more, such as: check cold cord card ward warm.")
    problems = {}
    for step, word in enumerate(words):
        before, faults = words[step - 1], []
        if step and not lexicon.rules.is_move(before, word):
            faults.append(_illegal_move(before, word, lexicon))
        if word in lexicon.avoided:
            faults.append("is avoided")
        elif step and word not in lexicon.listed:
            faults.append(lexicon.absence(word).removesuffix("."))
        if faults:
            problems[step] = " and ".join(faults)
    best = solve_game(Ladder(words[0], words[-1], lexicon), limits=limits, progress=progress)
    return Verdict(words, problems, best)


def _illegal_move(before: str, word: str, lexicon: Lexicon) -> str:
    if word == before:
        return "changes no letter"
    if len(word) == len(before):
        changed = sum(a != b for a, b in zip(before, word, strict=True))
        hint = ' (see `allow="anagram"`)' if sorted(word) == sorted(before) else ""
        return f"changes {changed} letters of {before}{hint}"
    if lexicon.rules.add_drop:
        return f"is not {before} with one letter added or dropped"
    return f'differs in length from {before} (see `allow="add-drop"`)'
