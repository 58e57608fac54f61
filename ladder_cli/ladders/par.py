"""Whether a puzzle's par can be reached with words that people know."""

from collections.abc import Sequence

from ladder_cli.words.lexicon import Lexicon


def unfamiliar_for_par(best: Sequence[str], lexicon: Lexicon) -> list[str]:
    """Return the unfamiliar words between the ends of the `best` ladder, as they are spelled.

    `best` must be the top-ranked shortest ladder, which has the fewest unfamiliar words. So the
    result is empty exactly when par can be reached without an unfamiliar word.
    """
    if lexicon.familiar is None:
        return []
    return [lexicon.spell(word) for word in best[1:-1] if lexicon.is_unfamiliar(word)]
