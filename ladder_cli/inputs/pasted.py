"""The words of a ladder, however someone has typed or pasted it."""

import re

_BETWEEN_RUNGS = r"""(?x)
    (?: [\s,;|/>→⇒➔➜➡⟶–—\ufe0f]
      | (?<![-=]) [-=]+ >       # an arrow, tried only from its start, or dashes take quadratic time
      | (?<=\s) -+ (?=\s)
    )+"""
_RUNG_NUMBER = r"\d{1,3}[.)]"
_AROUND_A_RUNG = "[](){}\"'`“”‘’.!"


def pasted_words(text: str) -> list[str]:
    """Return the words of a ladder written with spaces, commas, arrows, quotes or brackets."""
    if text.replace(" ", "").isalnum():
        return text.split()
    words = []
    for token in re.split(_BETWEEN_RUNGS, text):
        word = token.strip(_AROUND_A_RUNG)
        if word and not re.fullmatch(_RUNG_NUMBER, token):
            words.append(word)
    if len(words) == 1:  # as in cat-cot-dot
        return re.split("[-_.:+~]+", words[0])
    return words
