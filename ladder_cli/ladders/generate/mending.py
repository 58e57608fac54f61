"""Mend a calendar: keep the rows that still hold, and give each other day a new puzzle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands, count_detours
from ladder_cli.ladders.generate.setter import Setter
from ladder_cli.results.generated import GeneratedPuzzle, Shortfall
from ladder_cli.results.solved import Solved
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.numbers import whole_number


class _Inspected(NamedTuple):
    """A row of the calendar, with what a strict batch found."""

    solved: Solved
    answer: list[str] | None  # None if the row must be replaced


class Mender:
    """Mends one calendar, whose rows a strict batch has solved."""

    def __init__(self, calendar: Sequence[Solved], demands: Demands, context: RunContext) -> None:
        self._calendar = calendar
        self._demands = demands
        self._context = context
        self._setters: dict[int, Setter] = {}  # by the length of their words

    def puzzles(self) -> Iterator[GeneratedPuzzle | Shortfall]:
        """Yield a puzzle for each row. One that can't be replaced stays, after its shortfall."""
        rows = [_Inspected(solved, self._sound_answer(solved)) for solved in self._calendar]
        for row in rows:
            self._context.answers.add_kept(row.answer or [])
        for row in rows:
            stored = self._as_stored(row)
            if row.answer is not None:
                yield stored
                continue
            replacement = self._replacement(row.solved, stored)
            yield replacement
            if isinstance(replacement, Shortfall):
                yield stored

    def _sound_answer(self, solved: Solved) -> list[str] | None:
        """Return the row's own ladder, or else its first usable one, if the row may stay."""
        if not solved.ok or solved.moves is None:
            return None
        if self._demands.unique and solved.shortest_count != 1:
            return None
        lexicon = self._context.lexicon
        if solved.row.path:
            answer = [lexicon.parse(word) for word in solved.row.path]
        else:
            self._context.budget.restart_clock()
            ladder = Ladder.typed(solved.row.start, solved.row.target, lexicon)
            shortest = ladder.shortest(self._context.budget).every
            answer = shortest.through(self._demands.may_use).first()
        is_whole = len(answer) == solved.moves + 1
        return answer if is_whole and self._demands.are_met_by(answer) else None

    def _as_stored(self, inspected: _Inspected) -> GeneratedPuzzle:
        """Return a row as a puzzle. What it leaves unsaid is filled in only if it is sound."""
        solved, answer = inspected
        row = solved.row
        lexicon = self._context.lexicon
        path = row.path
        count = whole_number(row.shortest_count or "")
        detours = None
        if answer is not None:
            path = path or [lexicon.spell(word) for word in answer]
            count = solved.shortest_count
            if self._demands.detours is not None:
                detours = count_detours(answer[0], answer[-1], moves=len(answer) - 1)
        puzzle = GeneratedPuzzle(
            start=row.start,
            target=row.target,
            moves=_par_of(solved),
            shortest_count=count,
            path=path,
            date=row.date,
            seed=whole_number(row.seed or ""),
            detours=detours,
            replaced=False,
        )
        puzzle.list = lexicon.summary(len(lexicon.parse(row.start)))
        return puzzle

    def _replacement(self, solved: Solved, stored: GeneratedPuzzle) -> GeneratedPuzzle | Shortfall:
        """Return a new puzzle with a row's par, letters and date, or why there is none."""
        name = " ".join(filter(None, (stored.date, stored.start, stored.target)))
        not_mended = f"Line {solved.row.line_in_file} ({name}) is not mended"
        fall_short = self._context.fall_short
        if solved.status == "gave_up":  # so the row may well hold
            return fall_short("gave_up", f"{not_mended}: {solved.reason}")
        if stored.moves is None or stored.moves < 1:
            return fall_short("unsolvable", f"{not_mended}: it has no par.")
        try:
            new = self._setter_like(stored).make(moves=stored.moves, date=stored.date)
        except GaveUp as stop:
            return fall_short("gave_up", f"{not_mended}: {stop}")
        if new is None:
            why = f"no other puzzle of par {stored.moves} meets the demands."
            return fall_short("unsolvable", f"{not_mended}: {why}")
        replacement = new._replace(replaced=True)
        replacement.list = new.list
        return replacement

    def _setter_like(self, stored: GeneratedPuzzle) -> Setter:
        """Return the setter for a row's length of word. It repeats no puzzle of the calendar."""
        parse = self._context.lexicon.parse
        letters = len(parse(stored.start))
        if letters not in self._setters:
            rows = (solved.row for solved in self._calendar)
            in_calendar = {frozenset((parse(row.start), parse(row.target))) for row in rows}
            demands = self._demands._replace(letters=letters, past=in_calendar | self._demands.past)
            self._setters[letters] = Setter(demands, self._context)
        return self._setters[letters]


def _par_of(solved: Solved) -> int | None:
    """Return the par that a row states, or else its ladder's, or else the true one."""
    row = solved.row
    if row.expected_moves:
        return row.expected_moves
    if row.path:
        return len(row.path) - 1
    return solved.moves
