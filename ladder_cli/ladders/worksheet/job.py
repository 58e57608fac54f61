"""The job of `worksheet`: turn each row of a file into an exercise."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence

from ladder_cli.ladders.well_formed import errors_placed_at, well_formed
from ladder_cli.ladders.worksheet.answers import answer_to
from ladder_cli.ladders.worksheet.given import shown_letters, with_fitting_path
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
            posed = with_fitting_path(row, row_lexicon, limits, notes)
            answer = answer_to(posed, row_lexicon, limits, notes)
            rungs = _rungs_of(answer, row.given, clues, lexicon)
        exercises.append(Exercise(rungs, date=row.date))
    if no_key:
        return without_spoilers(exercises, lexicon)
    return exercises


def _rungs_of(
    answer: Sequence[str], given: Sequence[str] | None, clues: Mapping[str, str], lexicon: Lexicon
) -> list[Rung]:
    spelled_out = [tuple(lexicon.letters(word)) for word in answer]
    all_shown = shown_letters(given, spelled_out)
    rungs = []
    for word, letters, shown in zip(answer, spelled_out, all_shown, strict=True):
        clue = "" if all(shown) else clues.get(word, "")
        rungs.append(Rung(letters, shown=shown, clue=clue))
    return rungs
