"""Blank the hidden words out of the clues, for a sheet that is handed out without its key."""

import re
from collections.abc import Sequence
from collections.abc import Set as AbstractSet

from ladder_cli.results.worksheet import Exercise, Rung
from ladder_cli.words.lexicon import Lexicon

_BLANK = "___"
# Anything between spaces, digits and punctuation. \w would split a word at a combining accent.
# The two ranges, ! to @ and [ to `, are ASCII digits and punctuation.
_WORD_OF_A_CLUE = r"[^\s!-@\[-`“”„‘’«»¿¡…–—]+"


def without_spoilers(exercises: Sequence[Exercise], lexicon: Lexicon) -> list[Exercise]:
    """In each clue, blank the rung's own word.

    Blank any other hidden word on the sheet too, but keep its first letter.
    """
    hidden_words = {
        rung.word for exercise in exercises for rung in exercise.rungs if not rung.is_given
    }

    def discreet(rung: Rung) -> Rung:
        return rung._replace(clue=_blanked_clue(rung, hidden_words, lexicon))

    return [exercise._replace(rungs=list(map(discreet, exercise.rungs))) for exercise in exercises]


def _blanked_clue(rung: Rung, hidden_words: AbstractSet[str], lexicon: Lexicon) -> str:
    def blanked(found: re.Match[str]) -> str:
        written = found[0]
        word = _in_the_games_spelling(written, lexicon)
        if rung.word in word:
            return _BLANK
        if word in hidden_words:
            return written[0].ljust(len(written), "_")
        return written

    clue = re.sub(re.escape(rung.word), _BLANK, rung.clue, flags=re.IGNORECASE)
    return re.sub(_WORD_OF_A_CLUE, blanked, clue)


def _in_the_games_spelling(written: str, lexicon: Lexicon) -> str:
    """Return a clue's word without the capitals and accents that the game ignores."""
    if lexicon.is_word(written):
        return lexicon.spell(lexicon.parse(written))
    return written.lower()
