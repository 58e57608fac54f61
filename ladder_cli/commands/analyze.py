"""ladder-cli analyze"""

from collections.abc import Iterator

import click

from ladder_cli.commands.lists import Lists
from ladder_cli.commands.options import UNKNOWN, YES, Common, command, common_options
from ladder_cli.commands.word_options import WordFlags, letters_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.output.report import emit
from ladder_cli.search.budget import Budget, GaveUp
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
    from ladder_cli.output.analyses import Analyses, Rings
    from ladder_cli.puzzles.ladder.analyze import Analysis, analyze_length, surroundings

    terminal, limits = common.open_terminal(), common.limits()
    lists = Lists(words, terminal)
    lexicon = lists.lexicon()
    if centre is not None:
        word = lexicon.parse(centre)
        if letters and letters != len(word):
            raise InputError(f"{centre} does not have {plural(letters, 'letter')}. Drop --letters.")
        if word not in lexicon.listed:
            lists.note_unlisted_starts([word])
        around = surroundings(lexicon, word, Budget(limits, terminal.progress))
        emit(Rings(around, lexicon.summary(len(word))), common.format, terminal)
        return YES
    lengths = [letters] if letters else sorted(lexicon.listed.lengths())
    if not (lengths := list(filter(lexicon.listed.words, lengths))):
        raise InputError(f"{lexicon.listed.source} has no word of that length. Change --letters.")
    status = YES

    def analyses() -> Iterator[Analysis]:
        nonlocal status
        for length in lengths:
            try:
                yield analyze_length(lexicon, length, Budget(limits, terminal.progress))
            except GaveUp as stop:
                words = f"the words of {plural(length, 'letter')}"
                terminal.alert(f"Gave up on {words} {stop.limit}. {stop.fix}")
                status = UNKNOWN
                return

    emit(Analyses(analyses(), lexicon), common.format, terminal)
    return status
