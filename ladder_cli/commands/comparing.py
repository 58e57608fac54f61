"""What `--compare` does. No other run loads this."""

from collections.abc import Iterable
from typing import Any

from ladder_cli.commands.common import Common
from ladder_cli.commands.statuses import EXIT_STATUSES
from ladder_cli.messages import series
from ladder_cli.output.comparison import Comparison
from ladder_cli.search.contest import Contender, every_strategy, run_each
from ladder_cli.search.game import Game

_SECONDS_PER_CONTENDER = 1


def compare_strategies(game: Game[Any], max_moves: int | None, common: Common) -> int:
    """Compare all the strategies that suit a game."""
    return compare(every_strategy(game), max_moves, common)


def compare(contenders: Iterable[Contender], max_moves: int | None, common: Common) -> int:
    """Run each contender and print them side by side. Return the exit status of the best."""
    limits = common.limits(max_moves, seconds=_SECONDS_PER_CONTENDER)
    report = Comparison(run_each(contenders, limits, common.terminal.progress))
    common.emit(report)
    if report.worse:
        common.terminal.warn(
            f"{series(report.worse, 'and')} missed the best path. "
            "Is the estimate too high, or can a move not be undone?"
        )
    return EXIT_STATUSES[report.best.status]
