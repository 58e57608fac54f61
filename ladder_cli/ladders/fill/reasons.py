"""Why nothing fits a template: the proofs that need no search, and the words for each."""

from ladder_cli.ladders.fill.reach import Reach
from ladder_cli.ladders.fill.template import GAP, Template, is_word
from ladder_cli.ladders.game import lengths_differ
from ladder_cli.messages import plural
from ladder_cli.search.game import Reason
from ladder_cli.words.lexicon import Lexicon

_MOST_RUNGS_QUOTED = 10


def fault_in_rungs(template: Template, lexicon: Lexicon) -> Reason | None:
    """Return why the rungs themselves rule out every ladder, if they do."""
    for place, rung in enumerate(template.rungs):
        if not is_word(rung):
            continue
        if rung in lexicon.avoided:
            return _unfilled(template, place, lexicon, "it is avoided", code="forbidden")
        if place > 0 and rung not in lexicon.listed:
            absence = lexicon.absence(rung, suggest=True)
            return Reason(f"Rung {place + 1}, {lexicon.spell(rung)}, {absence}", "rung_unlisted")
        if rung in template.rungs[:place]:
            return _unfilled(template, place, lexicon, "a ladder repeats no word")
    if len(template.lengths) > 1 and not lexicon.rules.add_drop:
        return lengths_differ("The rungs")
    return None


def rung_out_of_reach(reach: Reach, lexicon: Lexicon) -> Reason | None:
    """Return why no word can stand on some rung, for the first rung of which that is known."""
    template = reach.template
    places = [place for place, rung in enumerate(template.rungs) if rung != GAP]
    for place in places:
        if not reach.fillers[place]:
            return _unfilled(template, place, lexicon, "no other word fits it")
        if not reach.reached[place]:
            why = "no ladder that fits the rungs before it leads there"
            return _unfilled(template, place, lexicon, why)
    for place in places:
        if not reach.choices[place]:
            why = "a ladder could not pass it without repeating a word"
            return _unfilled(template, place, lexicon, why)
    return None


def none_within(max_moves: int) -> Reason:
    """Return what a search has proved that was cut off at `max_moves`."""
    return Reason(f"No ladder fits within {plural(max_moves, 'move')}.", "max_moves")


def none_at_all(template: Template, lexicon: Lexicon) -> Reason:
    """Return what a search has proved that tried every way."""
    if len(template.rungs) <= _MOST_RUNGS_QUOTED:
        rungs = " ".join(map(lexicon.spell, template.rungs))
    else:  # quoting only the first few would need a "...", which reads as a gap
        rungs = f"these {len(template.rungs):,} rungs"
    if template.most_moves is not None:
        rungs += f" in {plural(template.most_moves, 'move')}"
    return Reason(f"No ladder fits {rungs} without repeating a word.")


def _unfilled(
    template: Template, place: int, lexicon: Lexicon, why: str, code: str = "no_path"
) -> Reason:
    rung = lexicon.spell(template.rungs[place])
    return Reason(f"Nothing can fill rung {place + 1}, {rung}: {why}.", code)
