"""ladder-cli ladder"""

from typing import NamedTuple

import click

from ladder_cli.commands.arguments import ends_and_files, ends_argument
from ladder_cli.commands.batch import BatchFlags, batch_options
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import (
    WordFlags,
    list_option,
    note_names,
    note_unlisted_starts,
    open_word_list,
    unfamiliar_footnote,
    word_options,
)
from ladder_cli.commands.options import choice_option, in_section, option_group
from ladder_cli.commands.solving import BATCH_FORMATS, Solving, show, solving_options
from ladder_cli.commands.statuses import EXIT_STATUSES
from ladder_cli.commands.wordlist import CommandWordList
from ladder_cli.ladders.measures import MEASURES
from ladder_cli.messages import InputError
from ladder_cli.output.solutions import HintReport
from ladder_cli.results.solution import Result
from ladder_cli.words.neighbours import FINDERS


class LadderFlags(NamedTuple):
    """The options that only this command has."""

    minimise: str
    hint: bool
    neighbours: str


@command(
    formats=BATCH_FORMATS,
    examples=[
        "ladder-cli ladder cold warm",
        "echo hot dot dog lot log cog > six-words.txt",
        "ladder-cli ladder hit cog six-words.txt",
        "ladder-cli ladder head tail --all",
        "ladder-cli ladder four five --minimise unfamiliar",
        "ladder-cli ladder lamp fire --words demo22 --compare",
        "echo hot dot dog lot log cog | ladder-cli ladder hit cog --format length",
        "echo 'cold warm 4' | ladder-cli ladder --batch -",
    ],
    main_options=["--words", "--avoid", "--allow", "--all", "--hint", "--batch", "--format"],
)
@ends_argument
@option_group(
    "Options",
    "own",
    LadderFlags,
    choice_option(
        "--minimise",
        "--minimize",
        among=MEASURES,
        does="Find the ladder with the least of this measure:",
        more="The measure unfamiliar counts the words that few people know, and alphabet adds up "
        "how far apart the two letters of each move are.",
    ),
    click.option(
        "--hint", is_flag=True, help="Show only the next word, and how many moves the ladder has."
    ),
    choice_option(
        "-n",
        "--neighbours",
        "--neighbors",
        among=list(FINDERS),
        does="Find the words that are one move away by this method:",
        more="It changes only the speed.",
    ),
)
@word_options(familiar=True)
@solving_options()
@batch_options
@in_section(
    "Batches",
    click.option("--strict", is_flag=True, help="Also check each row's path and shortest_count."),
    list_option(
        "--baseline", help="Blame failures on changes since this old list.", multiple=False
    ),
)
def ladder(
    typed: tuple[str, ...],
    own: LadderFlags,
    words: WordFlags,
    solving: Solving,
    batch: BatchFlags,
    common: Common,
) -> int:
    """Turn one word into another, a letter at a time.

    The words come from each FILE, or else from what is piped in, or else from a bundled
    dictionary. TARGET and every word between must be among them; START need not be. Of the
    shortest ladders, you get the one with the most familiar words.
    """
    solving.require_coherent(common.format, batch=batch.is_given, hint=own.hint)
    if words.familiar and not _heeds_familiarity(own, solving, batch, common):
        raise InputError(
            "--familiar ranks equally short ladders, which only --strategy auto and --all do. "
            "Drop it, or drop --strategy, --compare and --explain."
        )
    if batch.is_given:
        from ladder_cli.commands.solve_batch import solve_ladders

        return solve_ladders(
            batch.open(typed, common),
            batch,
            words,
            solving,
            common,
            minimise=own.minimise,
            neighbours=own.neighbours,
        )
    start, target, files = ends_and_files(typed)
    batch.require_none_given()
    word_list = open_word_list(words, common, files)
    if solving.compare:
        from ladder_cli.commands.comparing import compare

        contenders = word_list.contenders(
            start, target, minimise=own.minimise, neighbours=own.neighbours
        )
        status = compare(contenders, solving.max_moves, common)
    else:
        status = _solve(start, target, word_list, own, solving, common)
    if word_list.is_dictionary:
        note_unlisted_starts(word_list, [start], common)
    return status


def _heeds_familiarity(
    own: LadderFlags, solving: Solving, batch: BatchFlags, common: Common
) -> bool:
    """Tell whether it matters to this run which words are familiar."""
    if own.minimise != "moves":
        return True
    if solving.compare or solving.explain:
        return False
    ranks_all_ladders = solving.needs_all_paths(common.format) or bool(batch.baseline)
    return solving.strategy == "auto" or ranks_all_ladders


def _solve(
    start: str,
    target: str,
    word_list: CommandWordList,
    own: LadderFlags,
    solving: Solving,
    common: Common,
) -> int:
    """Find and print one ladder, and return the exit status."""
    result = word_list.solve(
        start,
        target,
        minimise=own.minimise,
        neighbours=own.neighbours,
        strategy=solving.strategy,
        limits=common.limits(solving.max_moves),
        all_paths=solving.needs_all_paths(common.format),
        trace=solving.trace,
        explain=solving.explain,
    )
    if own.hint:
        common.emit(HintReport(result, wording=word_list.wording()))
        shown = _middle_words(result)[:1]
    else:
        footnote = unfamiliar_footnote(word_list, can_do_better=own.minimise == "moves")
        show(result, word_list.wording(), solving, common, footnote)
        shown = _middle_words_of_every_ladder(result) if result.all_paths else _middle_words(result)
    note_names(word_list, shown, common)
    return EXIT_STATUSES[result.status]


def _middle_words(result: Result[str]) -> list[str]:
    """Return the words between the ends."""
    return result.path[1:-1] if result.path else []


def _middle_words_of_every_ladder(result: Result[str]) -> list[str]:
    if not result.best_paths:
        return []
    ends = (result.start, result.target)
    return [word for word in result.best_paths.successors() if word not in ends]
