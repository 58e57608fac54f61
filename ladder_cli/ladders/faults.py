"""What is wrong with a ladder that someone gave."""

from collections.abc import Sequence

from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import EXTRA_MOVES, Rules


def first_fault(path: Sequence[str], ladder: Ladder) -> str | None:
    """Return why a stored path is no ladder between a puzzle's ends, if it is not."""
    try:
        words = list(map(ladder.lexicon.parse, path))
    except InputError as error:
        return str(error).partition(". ")[0]
    if (words[0], words[-1]) != (ladder.start, ladder.goal):
        return f"it does not lead from {ladder.label(ladder.start)} to {ladder.target}"
    faults = faults_of(words, ladder.lexicon).items()
    return next((f"{ladder.label(words[step])} {fault}" for step, fault in faults), None)


def faults_of(words: Sequence[str], lexicon: Lexicon) -> dict[int, str]:
    """Return what is wrong with each faulty step, as the rest of a sentence on its word."""
    found = {}
    for step, word in enumerate(words):
        before, faults = words[step - 1], []
        if step and not lexicon.rules.is_move(before, word):
            faults.append(_illegal_move(before, word, lexicon))
        if word in lexicon.avoided:
            faults.append("is avoided")
        elif step and word not in lexicon.listed:
            faults.append(lexicon.absence(word).removesuffix("."))
        if faults:
            found[step] = " and ".join(faults)
    return found


def _illegal_move(before: str, word: str, lexicon: Lexicon) -> str:
    if word == before:
        return "changes no letter"
    previous = lexicon.spell(before)
    if len(word) == len(before):
        changed = sum(a != b for a, b in zip(before, word, strict=True))
        kinds = (name for name in EXTRA_MOVES if Rules.allowing([name]).is_move(before, word))
        hint = next((f' (see `allow="{name}"`)' for name in kinds), "")
        return f"changes {changed} letters of {previous}{hint}"
    if lexicon.rules.add_drop:
        return f"is not {previous} with one letter added or dropped"
    return f'differs in length from {previous} (see `allow="add-drop"`)'
