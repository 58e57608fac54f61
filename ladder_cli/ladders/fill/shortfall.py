"""Tell whether a template is simply too short, and how many moves it would take.

Its *anchors* are its two ends and the words that it gives whole. No ladder gets from one anchor to
the next in fewer moves than the distance between them, whatever the rungs between may show.
"""

from itertools import pairwise

from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.ladders.fill.template import GAP, Template, is_word
from ladder_cli.messages import plural
from ladder_cli.words.lexicon import Lexicon


def shortfall(reach: Reach, lexicon: Lexicon, max_moves: int | None) -> str | None:
    """Return sentences on the moves that the template lacks, if that is what is wrong with it."""
    template = reach.template
    if not all(reach.fillers[place] for place in _anchors(template)):
        return None
    needed_in_all = 0
    for first, last in pairwise(_anchors(template)):
        stretch = template.rungs[first : last + 1]
        ends = f"{lexicon.spell(stretch[0])} to {lexicon.spell(stretch[-1])}"
        needed = _distance(reach, first, last)
        if needed is None:
            return f"No ladder of any length leads from {ends}."
        shown = len(stretch) - stretch.count(GAP) - 1
        if needed > shown and GAP not in stretch:
            return (
                f"From {ends} takes at least {plural(needed, 'move')}, and the rungs make {shown}. "
                f"Add {plural(needed - shown, 'blank')}, or write {GAP} for any number."
            )
        needed_in_all += max(needed, shown)
    bounds = [most for most in (template.most_moves, max_moves) if most is not None]
    if bounds and needed_in_all > min(bounds):
        return f"It takes at least {plural(needed_in_all, 'move')}."
    return None


def _anchors(template: Template) -> list[int]:
    """Return the places of the anchors."""
    ends = (0, len(template.rungs) - 1)
    return [place for place, rung in enumerate(template.rungs) if place in ends or is_word(rung)]


def _distance(reach: Reach, first: int, last: int) -> int | None:
    """Return the fewest moves from a word that fits one place to one that fits another, if any."""
    within = reach.fillers[first]
    moves = 0
    while not within & reach.fillers[last]:
        wider = within | reach.masks.around(within)
        if wider == within:
            return None
        within = wider
        moves += 1
    return moves
