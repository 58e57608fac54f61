"""The ladder that an exercise is built on: the row's own, or else the best one fit to print."""

from ladder_cli.ladders.faults import first_fault
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError, Notes, plural, some_of
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import Limits
from ladder_cli.words.lexicon import Lexicon


def answer_to(row: Row, lexicon: Lexicon, limits: Limits, notes: Notes) -> list[str]:
    """Return a row's ladder, or raise InputError if it has none."""
    ladder = Ladder.typed(row.start, row.target, lexicon)
    if row.path:
        answer = _own_answer(row.path, ladder, row, notes)
    else:
        answer = _picked_answer(ladder, row, limits, notes)
    moves = len(answer) - 1
    if row.expected_moves not in (None, moves):
        notes.note(f"{row.place}: its ladder has {plural(moves, 'move')}, which is not its par.")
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
    where = f"on line {row.line_in_file}"
    shortest = ladder.best(limits, where)
    if shortest.path is None:
        raise InputError(f"{shortest.reason} Mend the puzzle, or leave it out.")
    if not _sensitive_rungs(shortest.path, ladder.lexicon):
        return shortest.path
    ladder.barred = ladder.lexicon.sensitive or ()
    answer = ladder.best(limits, where).path
    if answer is None:
        raise InputError("Every ladder has a sensitive word. Give it a path, or leave it out.")
    if extra_moves := len(answer) - len(shortest.path):
        longer = plural(extra_moves, "move")
        notes.note(f"{row.place}: its ladder is {longer} longer, to avoid sensitive words.")
    return answer


def _sensitive_rungs(answer: list[str], lexicon: Lexicon) -> list[str]:
    """Return the sensitive words between the ends. The ends are the user's own choice."""
    sensitive = lexicon.sensitive or ()
    return [word for word in answer[1:-1] if word in sensitive]
