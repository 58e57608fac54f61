"""ladder-cli analyze"""

from collections.abc import Iterator

import click

from ladder_cli.commands.lists import FlaggedList
from ladder_cli.commands.options import UNKNOWN, YES, Common, command, common_options
from ladder_cli.commands.word_options import WordFlags, letters_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.output.analyses import Analyses, Rings
from ladder_cli.output.report import emit
from ladder_cli.puzzles.ladder.analyze import Analysis
from ladder_cli.search.budget import GaveUp
from ladder_cli.wording import plural


@command("analyze", "ladder-cli analyze --letters 4", "ladder-cli analyze --from cold")
@letters_option(help="Describe only the words of this length.")
@click.option("--from", "centre", metavar="WORD", help="Show the rings around this word instead.")
@word_options(rules=False)
@common_options("table", "json", "csv")
def analyze(letters: int | None, centre: str | None, words: WordFlags, common: Common) -> int:
    """Describe the graph that a word list makes.

    For each length: its components, its aloof words (those with no neighbour), its
    best-connected words, and its hardest puzzle.
    """
    terminal, limits = common.open_terminal(), common.limits()
    listed = FlaggedList(words, terminal)
    lexicon = listed.lexicon
    if centre is not None:
        if letters not in (None, length := len(lexicon.parse(centre))):
            raise InputError(f"{centre} has {plural(length, 'letter')}. Drop --letters.")
        report = Rings(listed.around(centre, limits=limits), lexicon.summary(length))
        emit(report, common.format, terminal)
        return listed.finish(YES, starts=[centre])
    lengths = (
        [letters] if letters else sorted(filter(lexicon.listed.words, lexicon.listed.lengths()))
    )
    status = YES

    def analyses() -> Iterator[Analysis]:
        nonlocal status
        for length in lengths:
            try:
                yield listed.analyze(length, limits=limits)
            except GaveUp as stop:
                words = f"the words of {plural(length, 'letter')}"
                terminal.alert(f"Gave up on {words} {stop.limit}. {stop.fix}")
                status = UNKNOWN
                return

    emit(Analyses(analyses(), lexicon), common.format, terminal)
    return status
