"""ladder-cli analyze"""

from typing import Any

import click

from ladder_cli.commands.options import YES, command, common_options, limits_from, open_terminal
from ladder_cli.commands.word_options import Lists, letters_option, word_list_options
from ladder_cli.errors import InputError
from ladder_cli.search.limits import Run
from ladder_cli.wording import plural


@command("analyze", "ladder-cli analyze --letters 4", "ladder-cli analyze --from cold")
@letters_option(help="Only the words of this length.")
@click.option("--from", "centre", metavar="WORD", help="Show the rings around this word instead.")
@word_list_options
@common_options("json", "csv")
def analyze(letters: int | None, centre: str | None, **flags: Any) -> int:
    """Describe the graph that a word list makes.

    For each length: its components, its aloof words (those with no neighbour), its
    best-connected words, and its hardest puzzle.
    """
    from ladder_cli.jobs.analyze import analyze_length, surroundings
    from ladder_cli.output.reports import show_analyses, show_surroundings

    terminal, limits = open_terminal(flags), limits_from(flags)
    lexicon = Lists(flags, terminal).lexicon()
    if centre is not None:
        word = lexicon.parse(centre)
        if letters and letters != len(word):
            raise InputError(f"{word} does not have {plural(letters, 'letter')}. Drop --letters.")
        if word not in lexicon.listed:
            terminal.note(f"{word} is not in the list; like a ladder's start, it need not be.")
        around = surroundings(lexicon, word, Run(limits, terminal.progress))
        show_surroundings(terminal, flags["format"], around, lexicon)
        return YES
    lengths = [letters] if letters else sorted(lexicon.listed.lengths())
    if not (lengths := list(filter(lexicon.listed.words, lengths))):
        raise InputError(f"{lexicon.listed.source} has no word of that length. Change --letters.")
    analyses = (analyze_length(lexicon, each, Run(limits, terminal.progress)) for each in lengths)
    show_analyses(terminal, flags["format"], analyses, lexicon)
    return YES
