"""ladder-cli analyze"""

from collections.abc import Iterator

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.lists import (
    WordFlags,
    letters_option,
    note_unlisted_starts,
    open_word_list,
    word_options,
)
from ladder_cli.commands.statuses import GAVE_UP, YES
from ladder_cli.commands.wordlist import CommandWordList
from ladder_cli.messages import InputError, plural
from ladder_cli.output.analyses import AnalysesReport, SurroundingsReport
from ladder_cli.output.formats import Format
from ladder_cli.results.analyses import Analysis
from ladder_cli.search.budget import GaveUp


@command(
    formats=[Format.TABLE, Format.JSON, Format.CSV],
    examples=["ladder-cli analyze --letters 4", "ladder-cli analyze --from cold"],
)
@letters_option(help="Describe only the words that have this many letters.")
@click.option(
    "--from",
    "from_",
    metavar="WORD",
    help="Show how many words lie at each number of moves from this word.",
)
@word_options(rules=False)
def analyze(letters: int | None, from_: str | None, words: WordFlags, common: Common) -> int:
    """Describe the graph that a word list makes.

    For each length of word, it counts the words, the moves between them (edges), the groups that
    ladders join (components) and the words with no neighbour (aloof). It also finds the
    best-connected words, and the hardest puzzle, whose number of moves is the diameter.
    """
    word_list = open_word_list(words, common)
    if from_ is not None:
        return _analyze_around(word_list, from_, letters, common)
    lengths = word_list.lengths() if letters is None else [letters]
    return _analyze_lengths(word_list, lengths, common)


def _analyze_around(
    word_list: CommandWordList, word: str, letters: int | None, common: Common
) -> int:
    length = len(word_list.letters_of(word))
    if letters is not None and letters != length:
        raise InputError(f"The word {word} has {plural(length, 'letter')}. Drop --letters.")
    common.emit(SurroundingsReport(word_list.around(word, limits=common.limits())))
    note_unlisted_starts(word_list, [word], common)
    return YES


def _analyze_lengths(word_list: CommandWordList, lengths: list[int], common: Common) -> int:
    """Print each length's analysis as it is ready, and stop at the first that meets a limit."""
    status = YES

    def analyses() -> Iterator[Analysis]:
        nonlocal status
        for length in lengths:
            try:
                yield word_list.analyze(length, limits=common.limits())
            except GaveUp as stop:
                subject = f"the words of {plural(length, 'letter')}"
                common.terminal.alert(f"Gave up on {subject} {stop.limit}. {stop.fix}")
                status = GAVE_UP
                return

    common.emit(AnalysesReport(analyses(), letters_of=word_list.letters_of))
    return status
