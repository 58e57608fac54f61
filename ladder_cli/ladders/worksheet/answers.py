"""The ladder that an exercise is built on: the row's own, or else the best one fit to print."""

from functools import cache

from ladder_cli.ladders.faults import first_fault
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError, Notes, plural, series, some_of
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import Limits
from ladder_cli.words.bundled import bundled
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.vocabulary import Vocabulary


def answer_to(row: Row, lexicon: Lexicon, limits: Limits, notes: Notes) -> list[str]:
    """Return a row's ladder, or raise InputError if it has none."""
    ladder = Ladder.typed(row.start, row.target, lexicon)
    if row.path:
        answer = _own_answer(row.path, ladder, row, notes)
    else:
        answer = _picked_answer(ladder, row, limits, notes)
    _warn_of_unfamiliar_rungs(answer, row, lexicon, notes)
    moves = len(answer) - 1
    if row.expected_moves not in (None, moves):
        notes.note(
            f"{row.place}: its ladder has {plural(moves, 'move')}, "
            f"but its par is {row.expected_moves}."
        )
    return answer


def _own_answer(path: list[str], ladder: Ladder, row: Row, notes: Notes) -> list[str]:
    if fault := first_fault(path, ladder):
        raise InputError(
            f"Its path is not legal: {fault}. Mend the path, or drop it to get the best ladder."
        )
    answer = [ladder.lexicon.parse(word) for word in path]
    if sensitive := _sensitive_rungs(answer, ladder.lexicon):
        notes.warn(
            f"{row.place}: its path has a sensitive word ({some_of(ladder.labels(sensitive))}). "
            "Drop the path to get another ladder."
        )
    return answer


def _picked_answer(ladder: Ladder, row: Row, limits: Limits, notes: Notes) -> list[str]:
    """Of the ladders with no sensitive rung, return the one with the fewest unfamiliar rungs.

    Fewest moves breaks a tie.
    """
    where = f"on line {row.line_in_file}"
    shortest = ladder.best(limits, where)
    if shortest.path is None:
        raise InputError(f"{shortest.reason} Mend the puzzle, or leave it out.")
    flaws = _flaws_of(shortest.path, ladder.lexicon)
    if not flaws:
        return shortest.path
    answer = _friendliest(ladder).best(limits, where).path
    if answer is None:
        raise InputError("Every ladder has a sensitive word. Give it a path, or leave it out.")
    if extra_moves := len(answer) - len(shortest.path):
        notes.note(
            f"{row.place}: its ladder is {plural(extra_moves, 'move')} longer, "
            f"to avoid {series(flaws, 'and')} words."
        )
    return answer


def _friendliest(ladder: Ladder) -> Ladder:
    """Return the same puzzle, posed so that its best ladder is the most fit to print."""
    lexicon = ladder.lexicon
    measure = "moves" if lexicon.familiar is None else "unfamiliar"
    friendliest = Ladder(ladder.start, ladder.goal, lexicon, minimise=measure)
    friendliest.barred = lexicon.sensitive or ()
    return friendliest


def _flaws_of(answer: list[str], lexicon: Lexicon) -> list[str]:
    """Return the kinds of word in a ladder that had better not be printed."""
    flaws = []
    if _sensitive_rungs(answer, lexicon):
        flaws.append("sensitive")
    if _unfamiliar_rungs(answer, lexicon):
        flaws.append("unfamiliar")
    return flaws


def _warn_of_unfamiliar_rungs(answer: list[str], row: Row, lexicon: Lexicon, notes: Notes) -> None:
    spelled = map(lexicon.spell, _unfamiliar_rungs(answer, lexicon))
    unfamiliar = [word for word in spelled if word not in _easy_words()]
    if not unfamiliar:
        return
    if row.given:
        advice = "Other given letters may lead to a friendlier one."
    elif row.path:
        advice = "Drop the path to get the ladder with the fewest unfamiliar words."
    else:
        advice = "No ladder has fewer, so you may want another puzzle."
    words = f"{plural(len(unfamiliar), 'unfamiliar word')} ({some_of(unfamiliar)})"
    notes.warn(f"{row.place}: its ladder has {words}. {advice}")


@cache
def _easy_words() -> Vocabulary:
    """Return the words that children know, whichever list is called familiar."""
    return bundled("easy")


def _unfamiliar_rungs(answer: list[str], lexicon: Lexicon) -> list[str]:
    """Return the unfamiliar words between the ends, but for the sensitive ones."""
    sensitive = lexicon.sensitive or ()
    return [word for word in answer[1:-1] if lexicon.is_unfamiliar(word) and word not in sensitive]


def _sensitive_rungs(answer: list[str], lexicon: Lexicon) -> list[str]:
    """Return the sensitive words between the ends. The ends are the user's own choice."""
    sensitive = lexicon.sensitive or ()
    return [word for word in answer[1:-1] if word in sensitive]
