"""Mend a calendar: keep the rows that still hold, and give each other day a new puzzle."""

from collections.abc import Iterator, Sequence
from functools import cache

from ladder_cli.ladders.generate.candidates import Demands, detours
from ladder_cli.ladders.generate.choice import runs_in
from ladder_cli.ladders.generate.run import Made, Run
from ladder_cli.puzzles.batch import Solved
from ladder_cli.search.budget import GaveUp
from ladder_cli.words.numbers import whole_number


def mend(run: Run, checked: Sequence[Solved], demands: Demands) -> None:
    """Have a run yield one puzzle for each row of a strict batch."""
    completed = run.setter(demands).demands
    paths = [_sound_path(each, completed, run) for each in checked]
    past = {frozenset(map(run.lexicon.parse, (x.row.start, x.row.target))) for x in checked}
    if run.runs is not None:
        run.runs.update(*map(runs_in, filter(None, paths)))
    run.is_dated = any(each.row.date for each in checked)
    run.puzzles = _mended(run, checked, paths, demands._replace(past=past | demands.past))


def _sound_path(solved: Solved, demands: Demands, run: Run) -> list[str] | None:
    """Return the row's own ladder, or else its first fit one, if the row may stay."""
    if not (solved.ok and solved.best_paths) or (demands.unique and solved.shortest_count != 1):
        return None
    own = list(map(run.lexicon.parse, solved.row.path or ()))
    path = own or solved.best_paths.through(demands.may_use).first()
    return path if path[-1:] == (solved.path or [])[-1:] and demands.are_met(path) else None


def _mended(
    run: Run, checked: Sequence[Solved], paths: Sequence[list[str] | None], demands: Demands
) -> Iterator[Made]:
    setter = cache(lambda letters: run.setter(demands._replace(letters=letters)))
    for solved, path in zip(checked, paths, strict=True):
        stored = _as_it_was(solved, path, demands)
        if path:
            yield stored
            continue
        made, status, par = None, "unsolvable", stored.moves or 0
        why = f"no other puzzle of par {par} meets the demands." if par > 0 else "it has no par."
        try:
            if solved.status == "gave_up":  # so the row may well hold
                status, why = "gave_up", str(solved.reason)
            elif par > 0:
                made = run.make(setter(len(solved.game.start)), par, stored.date)
        except GaveUp as stop:
            status, why = "gave_up", str(stop)
        if made is None:
            name = " ".join(filter(None, (stored.date, stored.start, stored.target)))
            run.fall_short(status, f"Line {solved.row.line_in_file} ({name}) is not mended: {why}")
        yield made._replace(replaced=True) if made else stored


def _as_it_was(solved: Solved, path: list[str] | None, demands: Demands) -> Made:
    """Return a row as a puzzle. What it leaves unsaid is filled in only if it is sound."""
    row = solved.row
    par = row.expected_moves or (len(row.path) - 1 if row.path else solved.moves)
    ways = whole_number(row.shortest_count or "") or (solved.shortest_count if path else None)
    words, seed = row.path or (path and solved.game.labels(path)), whole_number(row.seed or "")
    extra = detours(path[0], path[-1], par or 0) if path and demands.detours is not None else None
    return Made(row.start, row.target, par, ways, words, row.date, seed, extra, replaced=False)
