"""Whether a puzzle's par can be reached with words that people know."""

from collections.abc import Sequence

from ladder_cli.words.lexicon import Lexicon


def unfamiliar_for_par(best: Sequence[str], lexicon: Lexicon) -> list[str]:
    """Return the unfamiliar words between the ends of the `best` ladder, as they are spelled.

    That must be the first of the shortest ladders in order of rank, as `ladder` prints it. It has
    the fewest unfamiliar words of them all, so par needs such a word just when it has any.
    """
    return [lexicon.spell(word) for word in best[1:-1] if lexicon.is_unfamiliar(word)]
