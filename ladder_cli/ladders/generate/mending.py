"""Mend a calendar: keep the rows that are still valid, and give each other day a new puzzle."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from ladder_cli.ladders.batch import solve_rows
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.dates import day_written_as
from ladder_cli.ladders.generate.demands import Demands, pairs_in
from ladder_cli.ladders.generate.inspection import Sound, Unsound, inspect_row
from ladder_cli.ladders.generate.setter import Setter
from ladder_cli.ladders.generate.stored import as_stored, completed
from ladder_cli.ladders.well_formed import errors_placed_at
from ladder_cli.messages import InputError, plural, some_of
from ladder_cli.results.generated import GeneratedPuzzle, Shortfall
from ladder_cli.results.rows import Row
from ladder_cli.results.solved import Solved
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.numbers import whole_number

Finding = Sound | Unsound | None
"""What the inspection of a row found. None is for a frozen row, which is not inspected."""


class Mender:
    """Mends one calendar. Rows dated before the `first_day` are frozen: left as they are."""

    def __init__(
        self, rows: Sequence[Row], first_day: date | None, demands: Demands, context: RunContext
    ) -> None:
        self._is_frozen = _which_are_frozen(rows, first_day)
        self._calendar = _solved_strictly(rows, context)
        self._pairs_in_calendar = pairs_in(rows, context.lexicon)
        self._demands = demands
        self._context = context
        self._setters: dict[int, Setter] = {}  # by the length of their words
        self._new_with_several_ladders: list[str] = []  # each as "start to target"

    def puzzles(self) -> Iterator[GeneratedPuzzle | Shortfall]:
        """Yield a puzzle for each row. One that can't be replaced stays, after its shortfall."""
        # All are inspected first, so that a new puzzle avoids the triples of later rows too.
        findings = list(map(self._inspect, self._calendar, self._is_frozen))
        for solved, finding in zip(self._calendar, findings, strict=True):
            if finding is None:
                yield as_stored(solved, self._context.lexicon)
            elif isinstance(finding, Sound):
                yield self._kept(solved, answer=finding.answers[0])
            else:
                yield from self._replaced(solved, finding.why)
        self._warn_if_no_longer_unique()

    def _inspect(self, solved: Solved, is_frozen: bool) -> Finding:
        lexicon = self._context.lexicon
        if is_frozen:
            words = filter(lexicon.is_word, solved.row.path or solved.path or ())
            self._context.answers.reserve_triples([lexicon.parse(word) for word in words])
            return None
        finding = inspect_row(solved, self._demands, self._context)
        if isinstance(finding, Sound):
            for answer in finding.answers:
                self._context.answers.add_kept(answer)
        return finding

    def _kept(self, solved: Solved, answer: list[str]) -> GeneratedPuzzle:
        if solved.stale:
            self._context.notes.note(
                f"{_name_of(solved.row)} has its count corrected. {solved.why_stale[0]}"
                f"{_advice_on_count(solved)}"
            )
        return completed(solved, answer, self._demands, self._context.lexicon)

    def _replaced(self, solved: Solved, why: str) -> Iterator[GeneratedPuzzle | Shortfall]:
        """Yield a row's replacement, or else why it has none and then the row itself."""
        stored = as_stored(solved, self._context.lexicon)
        new = self._replacement(solved, stored, why)
        if isinstance(new, Shortfall):
            yield new
            yield stored
            return
        name = _name_of(solved.row)
        self._context.notes.note(f"{name} is replaced by {new.start} to {new.target}. {why}")
        if new.shortest_count != 1:
            self._new_with_several_ladders.append(f"{new.start} to {new.target}")
        # Blank the user's fields, since they described the old puzzle.
        new.own_fields = dict.fromkeys(stored.own_fields)
        yield new._replace(replaced=True)

    def _replacement(
        self, solved: Solved, stored: GeneratedPuzzle, why: str
    ) -> GeneratedPuzzle | Shortfall:
        """Return a new puzzle with a row's par, letters and date, or why there is none."""
        name = " ".join(filter(None, (stored.date, stored.start, stored.target)))
        not_mended = f"Line {solved.row.line_in_file} ({name}) is not mended. {why}"
        fall_short = self._context.fall_short
        if solved.status == "gave_up":  # so the row may well be valid
            return fall_short("gave_up", not_mended)
        if stored.moves is None or stored.moves < 1:
            no_par = "It states no par, so no replacement can be made."
            return fall_short("unsolvable", f"{not_mended} {no_par}")
        try:
            new = self._setter_like(stored).make(moves=stored.moves, date=stored.date)
        except GaveUp as stop:
            return fall_short("gave_up", f"{not_mended} {stop}")
        if new is None:
            no_other = f"No other puzzle of par {stored.moves} meets the demands."
            return fall_short("unsolvable", f"{not_mended} {no_other}")
        return new

    def _setter_like(self, stored: GeneratedPuzzle) -> Setter:
        """Return the setter for a row's length of word. It repeats no puzzle of the calendar."""
        letters = len(self._context.lexicon.parse(stored.start))
        if letters not in self._setters:
            past = self._pairs_in_calendar | self._demands.past
            demands = self._demands._replace(letters=letters, past=past)
            self._setters[letters] = Setter(demands, self._context)
        return self._setters[letters]

    def _warn_if_no_longer_unique(self) -> None:
        """Warn if every old row had one shortest ladder and a replacement has more.

        The user has probably forgotten `unique`.
        """
        several = self._new_with_several_ladders
        if several and _known_counts(self._calendar) == {1}:
            self._context.notes.warn(
                f"every row had one shortest ladder, but {plural(len(several), 'new puzzle')} "
                f"came with more ({some_of(several)}). Add `unique` to keep to one."
            )


def _which_are_frozen(rows: Sequence[Row], first_day: date | None) -> list[bool]:
    """Tell for each row whether it is frozen: dated before the first day, and so left as it is."""
    if first_day is None:
        return [False] * len(rows)
    if not any(row.date for row in rows):
        raise InputError(
            "No row to `keep` has a date, so `first_date` can't tell which to leave. "
            'Drop it, or name the dates with `fields="date=NAME"`.'
        )
    return [_is_dated_before(first_day, row) for row in rows]


def _is_dated_before(day: date, row: Row) -> bool:
    with errors_placed_at(row):
        return row.date is not None and day_written_as(row.date) < day


def _solved_strictly(rows: Iterable[Row], context: RunContext) -> list[Solved]:
    """Solve the rows on the run's list, even those that bring their own words."""
    solved = solve_rows(
        [[row._replace(words=None) for row in rows]],
        context.lexicon,
        own_lexicon=lambda words: context.lexicon,
        strict=True,
        baseline=None,
        minimise="moves",
        strategy="auto",
        limits=context.budget.limits,
        notes=context.notes,
    )
    return list(solved)


def _known_counts(calendar: Iterable[Solved]) -> set[int]:
    """Return the numbers of shortest ladders that rows had: as stored, or else as they are."""
    counts = set()
    for solved in calendar:
        count = whole_number(solved.row.shortest_count or "")
        if count is None and solved.ok:
            count = solved.shortest_count
        if count is not None:
            counts.add(count)
    return counts


def _advice_on_count(solved: Solved) -> str:
    was_unique = whole_number(solved.row.shortest_count or "") == 1
    return " With `unique`, it would be replaced." if was_unique else ""


def _name_of(row: Row) -> str:
    """Return how a note names a row: by its date if it has one, and by its ends."""
    return f"{row.date or row.place} ({row.start} to {row.target})"
