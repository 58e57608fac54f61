"""What a player sees, and the score at the end."""

from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest

from ladder_cli.ladders.play import LETTER, PLACE, Hint, Round, Standing
from ladder_cli.messages import plural
from ladder_cli.output import cells
from ladder_cli.output.cells import ACCENT, BAD, GOOD, UNKNOWN, Cell, changed_places, marked, styled
from ladder_cli.output.page import Page
from ladder_cli.output.report import Record, Report
from ladder_cli.output.terminal import Terminal
from ladder_cli.words.rules import describe_move, is_shuffled

_HELP = {
    "?": "a hint: the place, then the letter, then the word",
    ":where": "how far it is from here",
    ":undo": "take a move back",
    ":quit": "give up, and see a way on",
}


class Screen:
    def __init__(self, round_: Round, terminal: Terminal) -> None:
        self._round, self._page = round_, Page(terminal)
        self._spell, self._letters = round_.lexicon.spell, round_.lexicon.letters

    def greet(self) -> None:
        game, rules = self._round, self._round.lexicon.rules
        way = f"{self._spell(game.path[0])} into {self._spell(game.target)}"
        self._page.say(f"Turn {way}. Par is {plural(game.par, 'move')}.", "bold")
        self._page.say(f"Change one letter at a time{rules.in_words()}, and type the new word.")
        self.help()
        self.board()

    def help(self) -> None:
        self._page.facts(_HELP)

    def refuse(self, why: str) -> None:
        self._page.say(why, BAD)

    def board(self) -> None:
        game = self._round
        target = self._letters(game.target)
        rows: dict[str, Cell] = {}
        for step in range(len(game.path)):
            letters = self._letters(game.path[step])
            before = self._letters(game.path[step - 1]) if step else None
            change = f"  {describe_move(before, letters, in_words=True)}" if before else ""
            rows[str(step)] = marked(letters, before) + styled(change, "dim")
        pairs = zip_longest(target, letters[: len(target)])
        matching = cells.joined(" ", [[(a, GOOD) if a == b else ("_", "dim")] for a, b in pairs])
        rows["to"] = [(self._spell(game.target), "bold"), ("  so far ", "dim"), *matching]
        self._page.say("")
        self._page.facts(rows)
        style = UNKNOWN if game.moves >= game.par else "dim"
        self._page.say(f"{plural(game.moves, 'move')}, par {game.par}", style)

    def hint(self, hint: Hint | None, standing: Standing) -> None:
        if hint is None or (hint.level == PLACE and standing.undos_to_par):
            self.standing(standing, UNKNOWN)
        if hint:
            self._page.say(self._hint_text(hint), ACCENT)
        if hint and hint.gives_up_par and hint.level == PLACE:
            self._page.say("This hint gives up par, to keep to more familiar words.", UNKNOWN)

    def _hint_text(self, hint: Hint) -> str:
        here, there = self._letters(self._round.path[-1]), self._letters(hint.word)
        if hint.level > LETTER:
            return f"Try {self._spell(hint.word)}."
        tells_letter = hint.level == LETTER
        if is_shuffled(here, there):
            new = "".join(Counter(there) - Counter(here))
            more = f"{f', with a new {new}' if new else ''}, starting with {there[0]}"
            return f"Shuffle the letters{more if tells_letter else ''}."
        if len(there) < len(here):
            place = changed_places(here, there)[0]
            return f"Drop letter {place + 1}." if tells_letter else "Drop a letter."
        place = changed_places(there, here)[0]
        if len(there) > len(here):
            return f"Add {there[place] if tells_letter else 'a letter'} in place {place + 1}."
        change = f"Change letter {place + 1}, the {here[place]}"
        return f"{change}, to {there[place]}." if tells_letter else f"{change}."

    def standing(self, standing: Standing, style: str = ACCENT) -> None:
        left, undos = standing
        back = f"Take {plural(undos, 'move')} back with :undo to be on course for par."
        text = f"This is a dead end. {back}"
        if left is not None:
            over = self._round.moves + left - self._round.par
            to_go = f"{plural(left, 'move')} to go"
            detour = f"This is a detour: {to_go}, for {over} over par. {back}"
            text = detour if undos else f"You are on course for par, with {to_go}."
        self._page.say(text, style)

    def finish(self, way: list[str] | None, replay: str) -> None:
        game, page = self._round, self._page
        page.say("")
        if game.is_finished:
            score = "That is par!" if game.moves == game.par else f"Par is {game.par}."
            hints = f" with {plural(game.hints, 'hint')}" * bool(game.hints)
            page.say(f"Solved in {plural(game.moves, 'move')}{hints}. {score}", GOOD)
        elif way:
            page.say([("A best way on: ", ""), *cells.marked_path(list(map(self._letters, way)))])
        else:
            page.say("That was a dead end.")

        def column(path: list[str]) -> list[Cell]:
            letters = list(map(self._letters, path))
            return list(map(marked, letters, [None, *letters[:-1]]))

        pairs = zip_longest(column(game.path), column(game.best), fillvalue="")
        rows: list[list[Cell]] = [[step, *pair] for step, pair in enumerate(pairs)]
        page.table((">Step", "Yours", "A best one"), rows)
        page.say("To play this puzzle again:", "dim")
        page.verbatim(replay)


class Score(Report):
    def __init__(self, start: str, target: str, round_: Round | None) -> None:
        """There is no round where there is no ladder."""
        self._ends, self._round = (start, target), round_

    def records(self) -> Iterable[Record]:
        game, (start, target) = self._round, self._ends
        yield {
            "start": start,
            "target": target,
            "finished": bool(game and game.is_finished),
            "path": list(map(game.lexicon.spell, game.path)) if game else [start],
            "moves": game.moves if game else 0,
            "fewest_moves": game.par if game else None,
            "hints": game.hints if game else 0,
        }
