"""ladder-cli ladder"""

import click

from ladder_cli.commands.batch import BatchFlags, batch_options, run_batch
from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import NO, Common, choice, command, common_options
from ladder_cli.commands.solving import (
    BATCH_FORMATS,
    EXIT_STATUSES,
    Run,
    Solving,
    compare,
    solve_and_show,
    solving_options,
)
from ladder_cli.commands.word_options import WordFlags, list_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.solutions import Footnote
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder.game import MEASURES, Ladder, require_measurable
from ladder_cli.puzzles.ladder.neighbours import FINDERS
from ladder_cli.search.engine import strategies_to_compare
from ladder_cli.search.result import Result


@command(
    "ladder",
    "ladder-cli ladder cold warm",
    "ladder-cli ladder head tail --all",
    "ladder-cli ladder four five --minimise unfamiliar",
    "ladder-cli ladder lamp fire --words demo --compare",
    "echo hot dot dog lot log cog | ladder-cli ladder hit cog --format length",
    "echo cold warm 4 | ladder-cli ladder --batch -",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@choice("--minimise", "--minimize", among=MEASURES, does="Keep this measure as low as it can be:")
@word_options(familiar=True)
@solving_options()
@click.option("--hint", is_flag=True, help="Show only the next word and the moves left.")
@choice("-n", "--neighbours", "--neighbors", among=list(FINDERS), does="Find neighbours by")
@batch_options
@list_option("--baseline", multiple=False, help="Blame failures on changes since this old list.")
@common_options(*BATCH_FORMATS)
def ladder(
    start: str | None,
    target: str | None,
    minimise: str,
    words: WordFlags,
    solving: Solving,
    batch: BatchFlags,
    common: Common,
) -> int:
    """Turn one word into another, a letter at a time.

    TARGET and every word between must be listed; START need not be. Of the shortest ladders,
    you get the one with the most familiar words.
    """
    solving.require_coherent(common.format, batch.batch is not None)
    ends = batch.ends(start, target)
    ranks = solving.strategy == "auto" or solving.all or common.format == "dot" or batch.baseline
    if words.familiar and minimise == "moves" and (solving.compare or not ranks):
        raise InputError(
            "--familiar ranks equally short ladders, which only --strategy auto and --all do. "
            "Drop it, or drop --strategy and --compare."
        )
    terminal = common.open_terminal()
    if ends is None:
        return _solve_batch(minimise, words, solving, batch, common, terminal)
    lists = Lists(words, terminal)
    game = Ladder.typed(*ends, lists.lexicon(), minimise)
    if solving.compare:
        result = compare(_runs_to_compare(ends, minimise, lists), solving, common, terminal)
    else:
        advice = "; --minimise unfamiliar looks for a friendlier ladder" * (minimise == "moves")
        footnote = Footnote(game.lexicon.is_unfamiliar, f"Unfamiliar{advice}.")
        result = solve_and_show(game, solving, common, terminal, footnote)
        lists.note_names(_words_shown(result, solving, common))
    if game.start not in lists.listed and lists.listed.companion("common"):  # probably a slip
        lists.note_unlisted_starts([game.start])
    if result.status == "unsolvable":
        lists.note_failure()
    return EXIT_STATUSES[result.status]


def _words_shown(result: Result[str], solving: Solving, common: Common) -> set[str]:
    """Return the words between the ends that the user has now seen."""
    path = result.path or []
    if solving.hint:
        return set(path[1:-1][:1])
    if result.best_paths and (solving.all or common.format == "dot"):
        return result.best_paths.successors().keys() - {path[0], path[-1]}
    return set(path[1:-1])


def _runs_to_compare(ends: tuple[str, str], minimise: str, lists: Lists) -> list[Run]:
    def fresh(method: str | None = None) -> Ladder:
        """No run may profit from an index that an earlier one paid for."""
        return Ladder.typed(*ends, lists.lexicon(method=method), minimise)

    strategies = strategies_to_compare(fresh())
    methods = [method for method in FINDERS if method != "auto"]
    return [
        *(("strategy", fresh(), strategy) for strategy in strategies),
        *(("neighbour_method", fresh(method), strategies[0]) for method in methods),
    ]


def _solve_batch(
    minimise: str,
    words: WordFlags,
    solving: Solving,
    flags: BatchFlags,
    common: Common,
    terminal: Terminal,
) -> int:
    from ladder_cli.puzzles.ladder.batch import LadderBatch

    stdin = Stdin()
    source = stdin.open(flags.batch or "", "--batch")
    old = None if flags.baseline is None else stdin.open(flags.baseline, "--baseline")
    lists = Lists(words, terminal, stdin)
    lexicon = lists.lexicon()
    baseline = lists.lexicon(lists.load_baseline(old), "auto") if old else None
    require_measurable(minimise, lexicon)
    batch = LadderBatch(lexicon, lists.own_lexicon, baseline, minimise)
    status = run_batch(batch, source, flags, solving, common, terminal)
    lists.note_names(batch.words_passed)
    lists.note_unlisted_starts(batch.unlisted_starts)
    if status == NO:
        lists.note_failure()
    return status
