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
        does="Choose what to minimise:",
        more="With unfamiliar, it is the number of words that few people know. With alphabet, it "
        "is the total distance that letters move, so a to d is 3.",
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
        "--baseline",
        help="For each row that fails, name the words to blame among those removed or added "
        "since this older word list.",
        multiple=False,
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
    shortest ladders, you get the one with the fewest unfamiliar words.
    """
    solving.require_coherent(common.format, batch=batch.is_given, hint=own.hint)
    unranked_by = _option_that_skips_ranking(own, solving, batch, common)
    if words.familiar and unranked_by:
        raise InputError(
            f"--familiar chooses among equally short ladders, but with {unranked_by} the search "
            "stops at the first. Drop one of the two."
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


def _option_that_skips_ranking(
    own: LadderFlags, solving: Solving, batch: BatchFlags, common: Common
) -> str | None:
    """Return the given option, if any, under which it does not matter which words are familiar."""
    if own.minimise != "moves":
        return None
    if solving.compare:
        return "--compare"
    if solving.explain:
        return "--explain"
    ranks_all_ladders = solving.needs_all_paths(common.format) or bool(batch.baseline)
    if solving.strategy == "auto" or ranks_all_ladders:
        return None
    return f"--strategy {solving.strategy}"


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
