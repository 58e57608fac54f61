"""ladder-cli analyze"""

from collections.abc import Iterator

from ladder_cli.commands.lists import FlaggedList, WordFlags, letters_option, word_options
from ladder_cli.commands.options import UNKNOWN, YES, Common, command, option
from ladder_cli.ladders.analyze import Analysis
from ladder_cli.messages import InputError, plural
from ladder_cli.output.analyses import Analyses, Rings
from ladder_cli.search.budget import GaveUp


@command("table json csv", "ladder-cli analyze --letters 4", "ladder-cli analyze --from cold")
@letters_option("Describe only the words of this length.")
@option("--from WORD", "Show the rings around this word instead.")
@word_options(rules=False)
def analyze(letters: int | None, from_: str | None, words: WordFlags, common: Common) -> int:
    """Describe the graph that a word list makes.

    For each length: its components, its aloof words (those with no neighbour), its
    best-connected words, and its hardest puzzle.
    """
    listed, limits = FlaggedList(words, common), common.limits()
    lexicon = listed.lexicon
    if from_ is not None:
        if letters not in (None, length := len(lexicon.parse(from_))):
            raise InputError(f"{from_} has {plural(length, 'letter')}. Drop --letters.")
        common.emit(Rings(listed.around(from_, limits=limits), lexicon.summary(length)))
        return listed.finish(YES, starts=[from_])
    status, known = YES, lexicon.listed

    def analyses() -> Iterator[Analysis]:
        nonlocal status
        for length in [letters] if letters else sorted(filter(known.words, known.lengths())):
            try:
                yield listed.analyze(length, limits=limits)
            except GaveUp as stop:
                words = f"the words of {plural(length, 'letter')}"
                common.terminal.alert(f"Gave up on {words} {stop.limit}. {stop.fix}")
                status = UNKNOWN
                return

    common.emit(Analyses(analyses(), lexicon))
    return status
