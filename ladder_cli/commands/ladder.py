"""ladder-cli ladder"""

from typing import Any

import click

from ladder_cli.commands.options import NO, Flags, choice, command, open_terminal
from ladder_cli.commands.solving import (
    batch_option,
    compare,
    require_coherent,
    require_ends,
    solve_and_show,
    solving_options,
)
from ladder_cli.commands.word_options import (
    Lists,
    familiar_option,
    list_option,
    rule_options,
    word_list_options,
)
from ladder_cli.errors import InputError
from ladder_cli.inputs.stdin import Stdin
from ladder_cli.output.terminal import Terminal
from ladder_cli.puzzles.ladder import Ladder
from ladder_cli.search.engine import strategies_for
from ladder_cli.search.result import Result
from ladder_cli.wording import series
from ladder_cli.words.neighbours import FINDERS

_METHODS = [method for method in FINDERS if method != "auto"]


@command(
    "ladder",
    "ladder-cli ladder cold warm",
    "ladder-cli ladder head tail --all",
    "ladder-cli ladder lamp fire --words demo --compare",
    "echo hot dot dog lot log cog | ladder-cli ladder hit cog --format length",
    "echo cold warm 4 | ladder-cli ladder --batch -",
)
@click.argument("start", required=False)
@click.argument("target", required=False)
@word_list_options
@rule_options
@familiar_option
@click.option("--hint", is_flag=True, help="Show only the next word and the moves left.")
@batch_option
@list_option("--baseline", multiple=False, help="With --batch, blame changes since this old list.")
@choice(
    "-n",
    "--neighbours",
    "--neighbors",
    among=list(FINDERS),
    default="auto",
    help=f"auto (default), {series(_METHODS)}.",
)
@solving_options("bfs, lockstep, bidirectional, astar or dfs")
def ladder(start: str, target: str, **flags: Any) -> int:
    """Turn one word into another, a letter at a time.

    TARGET and every word between must be listed; START need not be. Of the shortest ladders,
    you get the one with the most familiar words.
    """
    require_coherent(flags)
    require_ends(start, target, flags)
    _require_purpose(flags)
    terminal = open_terminal(flags)
    if flags["batch"] is not None:
        return _batch(flags, terminal)
    lists = Lists(flags, terminal)
    if flags["compare"]:
        return _compare(start, target, lists, flags, terminal)

    def remark(result: Result[str]) -> None:
        path = result.path or []
        if result.status == "unsolvable":
            lists.note_failure()
        elif flags["hint"]:
            lists.note_names(path[1:-1][:1])
        elif result.dag and (flags["all"] or flags["format"] == "dot"):
            lists.note_names(result.dag.successors().keys() - {path[0], path[-1]})
        else:
            lists.note_names(path[1:-1])

    return solve_and_show(Ladder(start, target, lists.lexicon()), flags, terminal, remark)


def _require_purpose(flags: Flags) -> None:
    if flags["baseline"] is not None and flags["batch"] is None:
        raise InputError("--baseline explains a batch's failures. Add --batch FILE.")
    ranks = flags["strategy"] == "auto" or flags["all"] or flags["format"] == "dot"
    if flags["familiar"] and (flags["compare"] or not (ranks or flags["baseline"])):
        raise InputError(
            "--familiar ranks equally short ladders, which only --strategy auto and --all do. "
            "Drop it, or drop --strategy and --compare."
        )


def _compare(start: str, target: str, lists: Lists, flags: Flags, terminal: Terminal) -> int:
    def fresh(method: str | None = None) -> Ladder:
        """No run may profit from an index that an earlier one paid for."""
        return Ladder(start, target, lists.lexicon(method=method))

    runs = [("strategy", fresh(), strategy) for strategy in strategies_for(fresh())]
    runs += [("neighbour_method", fresh(method), "bfs") for method in _METHODS]
    status = compare(runs, flags, terminal)
    if status == NO:
        lists.note_failure()
    return status


def _batch(flags: Flags, terminal: Terminal) -> int:
    from ladder_cli.commands.batch import run_batch
    from ladder_cli.inputs.textlist import list_of
    from ladder_cli.jobs.ladder_batch import LadderBatch

    stdin = Stdin()
    source = stdin.open(flags["batch"], "--batch")
    lists = Lists(flags, terminal, stdin)
    batch = LadderBatch(
        lists.lexicon(),
        lambda words: lists.lexicon(list_of(words, "the puzzle's own", not flags["no_names"])),
        lists.lexicon(lists.baseline, "auto") if lists.baseline else None,
    )
    status = run_batch(batch, source, flags, terminal)
    lists.note_names(batch.words_passed)
    if status == NO:
        lists.note_failure()
    return status
