"""The job of `worksheet`: turn each row of a file into an exercise."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence

from ladder_cli.ladders.well_formed import errors_placed_at, well_formed
from ladder_cli.ladders.worksheet.answers import answer_to
from ladder_cli.ladders.worksheet.spoilers import without_spoilers
from ladder_cli.messages import Notes
from ladder_cli.results.rows import Row
from ladder_cli.results.worksheet import Exercise, Rung
from ladder_cli.search.budget import Limits
from ladder_cli.words.lexicon import Lexicon


def set_out(
    rows: Iterable[Row],
    lexicon: Lexicon,
    *,
    own_lexicon: Callable[[list[str]], Lexicon],
    glossaries: Sequence[dict[str, str]],
    no_key: bool,
    limits: Limits,
    notes: Notes,
) -> list[Exercise]:
    """Return an exercise for each row, or raise InputError at a row that has no ladder.

    A word's clue comes from the first of the `glossaries` that has one. `own_lexicon` makes the
    lexicon of a row that brings its own words. With `no_key`, no clue gives an answer away.
    """
    clues = ChainMap(*glossaries)
    exercises = []
    for row in well_formed(rows, lexicon):
        with errors_placed_at(row):
            row_lexicon = lexicon if row.words is None else own_lexicon(row.words)
            answer = answer_to(row, row_lexicon, limits, notes)
        exercises.append(Exercise(_rungs_of(answer, clues, lexicon), date=row.date))
    if no_key:
        return without_spoilers(exercises, lexicon)
    return exercises


def _rungs_of(answer: Sequence[str], clues: Mapping[str, str], lexicon: Lexicon) -> list[Rung]:
    rungs = []
    for step, word in enumerate(answer):
        is_end = step in (0, len(answer) - 1)
        clue = "" if is_end else clues.get(word, "")
        rungs.append(Rung(tuple(lexicon.letters(word)), is_given=is_end, clue=clue))
    return rungs
