"""ladder-cli ladder"""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from ladder_cli.commands import options
from ladder_cli.commands.batch import BatchFlags, batch_options
from ladder_cli.commands.lists import FlaggedList, WordFlags, list_option, word_options
from ladder_cli.commands.options import Common, Many, choice, command, option
from ladder_cli.commands.solving import BATCH_FORMATS, Run, Solving, compare, show, solving_options
from ladder_cli.ladders.game import MEASURES, Ladder
from ladder_cli.messages import InputError
from ladder_cli.output.cells import Cell, work_facts
from ladder_cli.search.engine import strategies_to_compare
from ladder_cli.search.result import Result
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.neighbours import FINDERS

if TYPE_CHECKING:
    from ladder_cli.puzzles import batch as batches


@command(
    BATCH_FORMATS,
    "ladder-cli ladder cold warm",
    "ladder-cli ladder head tail --all",
    "ladder-cli ladder four five --minimise unfamiliar",
    "ladder-cli ladder lamp fire --words demo22 --compare",
    "echo hot dot dog lot log cog | ladder-cli ladder hit cog --format length",
    "echo 'cold warm 4' | ladder-cli ladder --batch -",
)
@click.argument("typed", nargs=-1, metavar="[START] [TARGET]")
@word_options(familiar=True)
@solving_options()
@choice("--minimise --minimize", "Keep this measure as low as it can be:", MEASURES)
@option("--hint", "Show only the next word and the moves left.")
@choice("-n --neighbours --neighbors", "Find neighbours by", list(FINDERS))
@batch_options
@option("--strict", "Also check each row's path and shortest_count.")
@list_option("--baseline", "Blame failures on changes since this old list.", multiple=False)
def ladder(
    typed: Many, words: WordFlags, solving: Solving, batch: BatchFlags, common: Common
) -> int:
    """Turn one word into another, a letter at a time.

    TARGET and every word between must be listed; START need not be. Of the shortest ladders,
    you get the one with the most familiar words.
    """
    solving.require_coherent(common.format, batch.batch is not None)
    minimise = solving.minimise
    if typed[2:]:
        template = (" ... " if "".join(typed).isalnum() else " ").join(typed)
        raise click.UsageError(f"It takes two words. For more, run: ladder-cli fill {template}")
    ends = batch.ends(typed)
    ranks = solving.strategy == "auto" or solving.all or common.format == "dot" or batch.baseline
    if words.familiar and minimise == "moves" and (solving.compare or solving.explain or not ranks):
        raise InputError(
            "--familiar ranks equally short ladders, which only --strategy auto and --all do. "
            "Drop it, or drop --strategy, --compare and --explain."
        )
    if ends is None:
        return _solve_batch(words, solving, batch, common)
    listed, shown = FlaggedList(words, common), set[str]()
    lexicon = listed.lexicon
    if solving.compare:
        runs = _runs_to_compare(ends, minimise, lexicon.using(words.neighbours))
        result = compare(runs, solving, common)
    else:
        how = solving.keywords(common)
        result = listed.solve(*ends, minimise=minimise, neighbours=words.neighbours, **how)
        show(result, solving, common, listed.footnote(minimise == "moves"))
        shown = _words_shown(result, solving, common)
    may_be_a_slip = ends[:1] if lexicon.listed.companion("common") else ()
    return listed.finish(options.EXIT_STATUSES[result.status], shown, may_be_a_slip)


def _words_shown(result: Result[str], solving: Solving, common: Common) -> set[str]:
    """Return the words between the ends that the user has now seen."""
    path = result.path or []
    if solving.hint:
        return set(path[1:-1][:1])
    if result.best_paths and (solving.all or common.format == "dot"):
        return result.best_paths.successors().keys() - {path[0], path[-1]}
    return set(path[1:-1])


def _runs_to_compare(ends: tuple[str, str], minimise: str, lexicon: Lexicon) -> list[Run]:
    def fresh(method: str = lexicon.method) -> Ladder:
        """No run may profit from an index that an earlier one paid for."""
        return Ladder.typed(*ends, lexicon.on(lexicon.listed).using(method), minimise)

    strategies = strategies_to_compare(fresh())
    methods = [method for method in FINDERS if method != "auto"]
    runs: list[Run] = [("strategy", fresh(), strategy) for strategy in strategies]
    return runs + [("neighbour_method", fresh(method), strategies[0]) for method in methods]


def _solve_batch(words: WordFlags, solving: Solving, flags: BatchFlags, common: Common) -> int:
    file = flags.open(common)
    old = None if flags.baseline is None else common.stdin.open(flags.baseline, "--baseline")
    listed, limits = FlaggedList(words, common), common.limits(solving.max_moves)
    minimise = solving.minimise
    how = {"minimise": minimise, "neighbours": words.neighbours, "strategy": solving.strategy}
    passed, starts = set[str](), dict[str, None]()

    def noted(result: batches.Solved) -> batches.Solved:
        if not result.row.fault and result.row.words is None:
            passed.update((result.path or [])[1:-1])
            starts[result.game.label(result.game.start)] = None
        return result

    def facts() -> dict[str, Cell]:
        lengths = {len(listed.lexicon.parse(start)) for start in starts}
        return work_facts({"list": listed.lexicon.summary(*lengths)} if lengths else {})

    results = listed.solve_many(file, strict=flags.strict, baseline=old, limits=limits, **how)
    asked = {"removed": old, "added": old, "cost": minimise != "moves", "stale": flags.strict}
    from ladder_cli.output import batch as reports

    report = reports.BatchReport("ladder", map(noted, results), file.name, common.terminal)
    report.facts, report.columns = facts, (*report.columns, *filter(asked.get, asked))
    common.emit(report)
    return listed.finish(options.worst_status(report.tally), passed, starts)
