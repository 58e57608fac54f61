"""ladder-cli analyze"""

import click

from ladder_cli.commands.options import YES, Common, command, common_options
from ladder_cli.commands.word_options import Lists, WordFlags, letters_option, word_options
from ladder_cli.errors import InputError
from ladder_cli.output.report import emit
from ladder_cli.search.budget import Budget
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
    from ladder_cli.puzzles.ladder.analyze import analyze_length, surroundings

    terminal, limits = common.open_terminal(), common.limits()
    lexicon = Lists(words, terminal).lexicon()
    if centre is not None:
        word = lexicon.parse(centre)
        if letters and letters != len(word):
            raise InputError(f"{centre} does not have {plural(letters, 'letter')}. Drop --letters.")
        if word not in lexicon.listed:
            terminal.note(f"{centre} is not in the list; like a ladder's start, it need not be.")
        around = surroundings(lexicon, word, Budget(limits, terminal.progress))
        emit(Rings(around, lexicon.summary(len(word))), common.format, terminal)
        return YES
    lengths = [letters] if letters else sorted(lexicon.listed.lengths())
    if not (lengths := list(filter(lexicon.listed.words, lengths))):
        raise InputError(f"{lexicon.listed.source} has no word of that length. Change --letters.")
    analyses = (analyze_length(lexicon, n, Budget(limits, terminal.progress)) for n in lengths)
    emit(Analyses(analyses, lexicon), common.format, terminal)
    return YES
