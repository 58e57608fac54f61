"""What a player sees, and the score at the end."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from ladder_cli.ladders.play import Hint, Reveal, Round, Standing, Unplayable
from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import (
    ACCENT,
    BAD,
    GOOD,
    UNKNOWN,
    Cell,
    Styled,
    changed_places,
    marked,
    styled,
)
from ladder_cli.output.page import Page
from ladder_cli.output.report import Record, Report
from ladder_cli.output.terminal import Terminal
from ladder_cli.words.rules import describe_move, is_shuffled

Letters = Sequence[str]
"""A word, letter by letter. In some alphabets, one letter has several characters."""

_HELP = {
    "?": "a hint: the place, then the letter, then the word",
    ":where": "show the moves still needed",
    ":undo": "take a move back",
    ":quit": "give up, and see a way to finish",
}


class Screen:
    """Everything that is shown during one round."""

    def __init__(self, game: Round, terminal: Terminal) -> None:
        self._game = game
        self._page = Page(terminal)

    def greet(self) -> None:
        game = self._game
        task = f"Turn {game.spell(game.start)} into {game.spell(game.target)}."
        self._page.say(f"{task} Par is {plural(game.par, 'move')}.", "bold")
        if game.unfamiliar_for_par:  # which is not named yet, as that would give the answer away
            self._page.say("Par can be reached only through an unfamiliar word.", UNKNOWN)
        self._page.say(
            f"Change one letter at a time{game.rules.in_words()}, and type the new word."
        )
        self.help()
        self.board()

    def help(self) -> None:
        self._page.facts(_HELP)

    def refuse(self, why: str) -> None:
        self._page.say(why, BAD)

    def board(self) -> None:
        """Show the ladder so far, and under it the target."""
        game = self._game
        words = self._in_letters(game.path)
        rows: dict[str, Cell] = {"0": marked(words[0], None)}
        for step, (before, word) in enumerate(pairwise(words), 1):
            move = describe_move(before, word, in_words=True)
            rows[str(step)] = marked(word, before) + styled(f"  {move}", "dim")
        matches = _matching_letters(game.letters(game.target), words[-1])
        rows["to"] = styled(game.spell(game.target), "bold") + styled("  so far ", "dim") + matches
        self._page.say("")
        self._page.facts(rows)
        style = UNKNOWN if game.moves >= game.par else "dim"
        self._page.say(f"{plural(game.moves, 'move')}, par {game.par}", style)

    def hint(self, hint: Hint | None, standing: Standing) -> None:
        """Show a hint. The first for each word also tells a player who has gone astray."""
        if hint is None:
            self.standing(standing, UNKNOWN)
            return
        is_first = hint.reveal == Reveal.PLACE
        if is_first and standing.undos_to_par:
            self.standing(standing, UNKNOWN)
        self._page.say(self._hint_text(hint), ACCENT)
        if is_first and hint.gives_up_par:
            warning = "This move keeps to more familiar words, but you would finish over par."
            self._page.say(warning, UNKNOWN)

    def _hint_text(self, hint: Hint) -> str:
        game = self._game
        if hint.reveal == Reveal.WORD:
            return f"Try {game.spell(hint.word)}."
        here = game.letters(game.last_word)
        there = game.letters(hint.word)
        if hint.reveal == Reveal.LETTER:
            return _hint_at_letter(here, there)
        return _hint_at_place(here, there)

    def standing(self, standing: Standing, style: str = ACCENT) -> None:
        undos = plural(standing.undos_to_par, "move")
        way_back = f"Take {undos} back with :undo to be on course for par."
        if standing.moves_left is None:
            self._page.say(f"This is a dead end. {way_back}", style)
            return
        to_go = f"{plural(standing.moves_left, 'move')} to go"
        if standing.undos_to_par:
            over = self._game.moves + standing.moves_left - self._game.par
            detour = f"This is a detour: {to_go}, so you would finish {over} over par."
            self._page.say(f"{detour} {way_back}", style)
        else:
            self._page.say(f"You are on course for par, with {to_go}.", style)

    def congratulate(self) -> None:
        game = self._game
        effort = plural(game.moves, "move")
        if game.hints:
            effort += f" with {plural(game.hints, 'hint')}"
        score = "That is par!" if game.moves == game.par else f"Par is {game.par}."
        self._page.say("")
        self._page.say(f"Solved in {effort}. {score}", GOOD)

    def way_on(self, way: list[str] | None) -> None:
        """Show a player who gave up how the ladder could have been finished."""
        self._page.say("")
        if way is None:
            self._page.say("That was a dead end.")
        else:
            self._page.say("A shortest way to finish:")
            self._page.say(cells.marked_path(self._in_letters(way)))

    def farewell(self, replay: str) -> None:
        """Set the player's ladder beside a shortest one, and give the command to `replay` it."""
        yours = _marked_words(self._in_letters(self._game.path))
        best = _marked_words(self._in_letters(self._game.best))
        pairs = zip_longest(yours, best, fillvalue="")
        rows: list[list[Cell]] = [[step, *pair] for step, pair in enumerate(pairs)]
        self._page.table((">Step", "Yours", "Shortest"), rows)
        if unfamiliar := self._game.unfamiliar_for_par:
            self._page.say(f"Par needs an unfamiliar word, such as {unfamiliar[0]}.", UNKNOWN)
        self._page.say("To play this puzzle again:", "dim")
        self._page.verbatim(replay)

    def _in_letters(self, path: list[str]) -> list[Letters]:
        return [self._game.letters(word) for word in path]


def _marked_words(words: list[Letters]) -> list[Cell]:
    """Return each word of a ladder with its new letter highlighted."""
    return [marked(words[0], None), *(marked(word, before) for before, word in pairwise(words))]


def _matching_letters(target: Letters, word: Letters) -> Styled:
    """Return the target with a blank for each letter that the word does not yet have in place."""
    shown = []
    for place, letter in enumerate(target):
        if place < len(word) and word[place] == letter:
            shown.append(styled(letter, GOOD))
        else:
            shown.append(styled("_", "dim"))
    return cells.joined(" ", shown)


def _hint_at_place(here: Letters, there: Letters) -> str:
    """Say what kind of move leads from here to there, and where in the word it is made."""
    if is_shuffled(here, there):
        return "Shuffle the letters."
    if len(there) < len(here):
        return "Drop a letter."
    place = changed_places(there, here)[0]
    if len(there) > len(here):
        return f"Add a letter in place {place + 1}."
    return f"Change letter {place + 1}, the {here[place]}."


def _hint_at_letter(here: Letters, there: Letters) -> str:
    """Say which letter the move from here to there adds, drops, changes or puts first."""
    if is_shuffled(here, there):
        if new := "".join(Counter(there) - Counter(here)):
            return f"Shuffle the letters, with a new {new}, starting with {there[0]}."
        return f"Shuffle the letters, starting with {there[0]}."
    if len(there) < len(here):
        return f"Drop letter {changed_places(here, there)[0] + 1}."
    place = changed_places(there, here)[0]
    if len(there) > len(here):
        return f"Add {there[place]} in place {place + 1}."
    return f"Change letter {place + 1}, the {here[place]}, to {there[place]}."


class Score(Report):
    """How a round ended, for a script."""

    def __init__(self, game: Round | Unplayable) -> None:
        self._game = game

    def records(self) -> Iterable[Record]:
        game = self._game
        if isinstance(game, Unplayable):
            yield {
                "start": game.start,
                "target": game.target,
                "finished": False,
                "path": [game.start],
                "moves": 0,
                "fewest_moves": None,
                "hints": 0,
            }
        else:
            yield {
                "start": game.spell(game.start),
                "target": game.spell(game.target),
                "finished": game.is_finished,
                "path": [game.spell(word) for word in game.path],
                "moves": game.moves,
                "fewest_moves": game.par,
                "hints": game.hints,
            }
