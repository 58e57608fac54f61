"""The ways to solve a ladder that `--compare` sets side by side."""

from ladder_cli.ladders.game import Ladder
from ladder_cli.search.contest import Contender
from ladder_cli.search.engine import strategies_to_compare
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.neighbours import FINDERS


def ladder_contenders(
    lexicon: Lexicon, start: str, target: str, *, minimise: str, neighbours: str
) -> list[Contender]:
    """Return every strategy, and then the first of them with every way to find neighbours."""

    def fresh_ladder(method: str) -> Ladder:
        """No run may profit from an index that an earlier one paid for."""
        unindexed = lexicon.on(lexicon.listed)
        return Ladder.typed(start, target, unindexed.using(method), minimise)

    strategies = strategies_to_compare(fresh_ladder(neighbours))
    by_strategy = [
        Contender("strategy", fresh_ladder(neighbours), strategy) for strategy in strategies
    ]
    by_method = [
        Contender("neighbour_method", fresh_ladder(method), strategies[0])
        for method in FINDERS
        if method != "auto"
    ]
    return by_strategy + by_method
