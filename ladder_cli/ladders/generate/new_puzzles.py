"""Fill a schedule with new puzzles."""

from collections.abc import Iterator

from ladder_cli.ladders.generate.context import RunContext
from ladder_cli.ladders.generate.demands import Demands
from ladder_cli.ladders.generate.schedule import Schedule
from ladder_cli.ladders.generate.setter import Setter
from ladder_cli.ladders.generate.shortage import cause_of_shortage
from ladder_cli.messages import plural
from ladder_cli.results.generated import GeneratedPuzzle, Shortfall
from ladder_cli.search.budget import GaveUp


def new_puzzles(
    schedule: Schedule, demands: Demands, context: RunContext
) -> Iterator[GeneratedPuzzle | Shortfall]:
    """Yield the puzzles. It stops when any par runs out, so that dates and pars stay in step."""
    setter = Setter(demands, context)
    for number in range(schedule.size):
        context.budget.announce(f"{plural(number, 'puzzle')} made")
        try:
            puzzle = setter.make(moves=schedule.par_of(number), date=schedule.date_of(number))
        except GaveUp as stop:
            yield context.fall_short("gave_up", f"Made {plural(number, 'puzzle')}. {stop}")
            return
        if puzzle is None:
            yield context.fall_short("unsolvable", _shortage(number, schedule, demands, context))
            return
        yield puzzle


def _shortage(number: int, schedule: Schedule, demands: Demands, context: RunContext) -> str:
    """Return why the puzzle of this number could not be made."""
    par = schedule.par_of(number)
    made = schedule.count_of_par(par, among_first=number)
    wanted = schedule.count_of_par(par, among_first=schedule.size)
    cause = cause_of_shortage(demands, moves=par, wanted=wanted, context=context)
    return (
        f"The list has {plural(made, 'puzzle')} of par {par:,} under these demands, "
        f"but you asked for {wanted:,}. {cause}"
    )
