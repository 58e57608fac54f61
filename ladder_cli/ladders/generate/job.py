"""The job of `generate`: check its settings, and start a run of new or of mended puzzles."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from ladder_cli.ladders.generate.answer_log import AnswerLog
from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands, pairs_in
from ladder_cli.ladders.generate.mending import Mender
from ladder_cli.ladders.generate.new_puzzles import new_puzzles
from ladder_cli.ladders.generate.own_fields import own_columns_of, with_all_its_paths
from ladder_cli.ladders.generate.schedule import Pars, Schedule, first_day_of, schedule_for
from ladder_cli.ladders.generate.targets import TargetSetter, in_alphabetical_order
from ladder_cli.ladders.well_formed import well_formed
from ladder_cli.messages import InputError, Notes, plural, series
from ladder_cli.results.generated import GeneratedPuzzle, PuzzleRun, Shortfall
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import Budget, Limits
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.vocabulary import Vocabulary, union

_BYTES_IN_A_SEED = 3  # few enough that a seed is easy to copy


def generate(
    lexicon: Lexicon,
    *,
    moves: Pars | None,
    letters: int | None,
    count: int | None,
    first_date: date | str | None,
    seed: int | None,
    unique: bool,
    detours: int | None,
    varied: bool,
    ends: Vocabulary | None,
    to: str | None,
    targets: Vocabulary | None,
    never: Vocabulary | None,
    exclude: Iterable[Row],
    keep: Iterable[Row] | None,
    limits: Limits,
    notes: Notes,
) -> PuzzleRun:
    """Return a run of puzzles. The settings are those of `WordList.generate`, with files read."""
    # Keep sensitive words among the familiar ones, so that a seed gives the same puzzles in every
    # release. On a bundled dictionary, Demands.unfit bars them.
    lexicon = lexicon.as_given()
    if keep is not None:
        _refuse(
            {"letters": letters, "moves": moves, "count": count, "targets": targets},
            because="the rows to `keep` say what is wanted",
        )
    elif moves is None or not (letters or to or targets):
        raise InputError("Give `moves` with `letters`, `to` or `targets`, or a file to `keep`.")
    if targets is not None:
        _refuse(
            {"to": to, "letters": letters, "count": count},
            because="`targets` makes one puzzle for each of its words",
        )
    if detours is not None and lexicon.rules.has_extra_moves:
        raise InputError("`detours` counts changes of one letter. Drop it, or drop `allow`.")

    target = _fixed_target(to, letters, lexicon)
    each_target = [] if targets is None else in_alphabetical_order(targets, lexicon)
    demands = Demands(
        letters=letters or len(target or ""),
        unique=unique,
        familiar=lexicon.familiar,
        never=never,
        ends=ends,
        target=target,
        past=pairs_in(well_formed(exclude, lexicon), lexicon),
        detours=detours,
        unfit=_unfit_words(lexicon),
    )
    context = RunContext(
        lexicon=lexicon,
        seed=_random_seed() if seed is None else seed,
        answers=AnswerLog(lexicon, varied=varied, asked_for={target, *each_target}),
        budget=Budget(limits, notes.progress),
        notes=notes,
    )

    if keep is not None:
        return _mending_run(keep, first_date, demands, context)
    assert moves is not None
    if count is None:
        count = len(each_target) or 1
    schedule = schedule_for(moves=moves, count=count, first_date=first_date)
    return _new_run(schedule, each_target, demands, context)


def _new_run(
    schedule: Schedule, targets: Sequence[str], demands: Demands, context: RunContext
) -> PuzzleRun:
    if targets:
        outcomes = TargetSetter(targets, schedule, demands, context).puzzles()
    else:
        outcomes = new_puzzles(schedule, demands, context)
    return PuzzleRun(
        _then_remarks(outcomes, context),
        seed=context.seed,
        wanted=schedule.size,
        is_dated=schedule.first_date is not None,
    )


def _mending_run(
    calendar: Iterable[Row], first_date: date | str | None, demands: Demands, context: RunContext
) -> PuzzleRun:
    first_day = None if first_date is None else first_day_of(first_date)
    rows = [with_all_its_paths(row) for row in well_formed(calendar, context.lexicon)]
    return PuzzleRun(
        _then_remarks(Mender(rows, first_day, demands, context).puzzles(), context),
        seed=context.seed,
        wanted=len(rows),
        is_dated=any(row.date for row in rows),
        own_columns=own_columns_of(rows),
    )


def _then_remarks(
    outcomes: Iterable[GeneratedPuzzle | Shortfall], context: RunContext
) -> Iterator[GeneratedPuzzle | Shortfall]:
    """Yield a run's outcomes, and then say whatever its answers call for."""
    yield from outcomes
    context.answers.remark(context.notes)


def _refuse(settings: Mapping[str, object], *, because: str) -> None:
    """Raise InputError if any of these settings was given."""
    if given := [f"`{name}`" for name, value in settings.items() if value is not None]:
        raise InputError(f"Drop {series(given, 'and')}: {because}.")


def _fixed_target(to: str | None, letters: int | None, lexicon: Lexicon) -> str | None:
    if to is None:
        return None
    target = lexicon.parse(to)
    if letters not in (None, len(target)):
        raise InputError(f"The target {to} has {plural(len(target), 'letter')}. Drop `letters`.")
    return target


def _unfit_words(lexicon: Lexicon) -> Vocabulary | None:
    """Return the words of the lists "sensitive" and "odd", if the list is a bundled dictionary."""
    companions = (lexicon.listed.companion("sensitive"), lexicon.listed.companion("odd"))
    lists = [companion for companion in companions if companion is not None]
    return union(lists) if lists else None


def _random_seed() -> int:
    return int.from_bytes(os.urandom(_BYTES_IN_A_SEED), "big")
