"""What is wrong with a ladder that someone gave.

A fault is worded as the rest of a sentence that begins with its word: "card changes 2 letters
of cold". An illegal move is reported at the second of its two words.
"""

from collections.abc import Sequence

from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.rules import EXTRA_MOVES, Rules


def first_fault(path: Sequence[str], ladder: Ladder) -> str | None:
    """Return the first fault in a path as a user wrote it, or None if it solves the puzzle."""
    try:
        words = [ladder.lexicon.parse(word) for word in path]
    except InputError as error:
        cause, _, _advice = str(error).partition(". ")
        return cause
    if words[0] != ladder.start or words[-1] != ladder.goal:
        return f"it does not lead from {ladder.label(ladder.start)} to {ladder.target}"
    faults = faults_of(words, ladder.lexicon)
    if not faults:
        return None
    step = min(faults)
    return f"{ladder.label(words[step])} {faults[step]}"


def faults_of(words: Sequence[str], lexicon: Lexicon) -> dict[int, str]:
    """Return what is wrong with each faulty step. The start, step 0, need not be listed."""
    if _is_plainly_sound(words, lexicon):
        return {}
    found = {}
    for step, word in enumerate(words):
        faults = []
        if step > 0 and not lexicon.rules.is_move(words[step - 1], word):
            faults.append(_illegal_move(words[step - 1], word, lexicon))
        if word in lexicon.avoided:
            faults.append("is avoided")
        elif step > 0 and word not in lexicon.listed:
            faults.append(lexicon.absence(word).removesuffix("."))
        if faults:
            found[step] = " and ".join(faults)
    return found


def _is_plainly_sound(words: Sequence[str], lexicon: Lexicon) -> bool:
    """Tell whether words of one length make a ladder. Most do, and this is the quick way to see."""
    rungs = words[1:]
    listed = lexicon.listed.words(len(words[0])) if words else ()
    return (
        all(map(listed.__contains__, rungs))
        and all(map(lexicon.rules.is_move, words, rungs))
        and lexicon.avoided.isdisjoint(words)
    )


def _illegal_move(before: str, word: str, lexicon: Lexicon) -> str:
    """Return why no move leads from one word to the next."""
    if word == before:
        return "changes no letter"
    previous = lexicon.spell(before)
    if len(word) == len(before):
        changed = sum(1 for old, new in zip(before, word, strict=True) if old != new)
        return f"changes {changed} letters of {previous}{_rule_that_allows(before, word)}"
    if lexicon.rules.add_drop:
        return f"is not {previous} with one letter added or dropped"
    return f'differs in length from {previous} (see `allow="add-drop"`)'


def _rule_that_allows(before: str, word: str) -> str:
    """Return a pointer to the setting that would make a move legal, if any would."""
    for name in EXTRA_MOVES:
        if Rules.allowing([name]).is_move(before, word):
            return f' (see `allow="{name}"`)'
    return ""
