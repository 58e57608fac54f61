"""What a player sees, and what each line that they type does."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from ladder_cli.output.cells import (
    ACCENT,
    BAD,
    GOOD,
    UNKNOWN,
    Cell,
    changed_places,
    joined,
    marked,
    marked_path,
    styled,
)
from ladder_cli.output.page import Page
from ladder_cli.output.report import Record, Report
from ladder_cli.puzzles.ladder.round import LETTER, PLACE, Hint, Round
from ladder_cli.puzzles.ladder.rules import describe_move
from ladder_cli.search.budget import GaveUp
from ladder_cli.wording import plural

_HELP = {
    "?": "a hint: the place, then the letter, then the word",
    ":where": "how far it is from here",
    ":undo": "take a move back",
    ":quit": "give up, and see a way on",
}


class Dialogue:
    def __init__(self, round_: Round, page: Page) -> None:
        self._round, self._page = round_, page
        self._spell, self._letters = round_.lexicon.spell, round_.lexicon.letters

    def run(self, ask: Callable[[str], str | None], replay: str) -> None:
        """Play until the target or the end. `ask` shows a prompt, and returns None at the end."""
        self._greet()
        while not self._round.is_finished:
            line = ask(f"{self._spell(self._round.path[-1])} > ")
            if line is None or line.strip().lower() in (":quit", ":q"):
                break
            try:
                self._answer(line.strip())
            except GaveUp as stop:
                self._page.say(stop.fix, UNKNOWN)
        self._finish()
        self._page.say("To play this puzzle again:", "dim")
        self._page.verbatim(replay)

    def _greet(self) -> None:
        game, rules = self._round, self._round.lexicon.rules
        way = f"{self._spell(game.path[0])} into {self._spell(game.target)}"
        self._page.say(f"Turn {way}. Par is {plural(game.par, 'move')}.", "bold")
        others = ", add or drop one" * rules.add_drop + ", or shuffle them" * rules.anagram
        self._page.say(f"Change one letter at a time{others}, and type the new word.")
        self._page.facts(_HELP)
        self._show()

    def _answer(self, line: str) -> None:
        command = line.lower()
        if line and not line.strip("?"):
            for _ in line[:3]:
                self._hint(self._round.hint())
        elif command in (":where", ":w"):
            self._page.say(self._standing(), ACCENT)
        elif command in (":undo", ":u"):
            if self._round.undo():
                self._show()
            else:
                self._page.say("There is no move to take back.")
        elif line.startswith(":"):
            self._page.facts(_HELP)
        elif line and (refusal := self._round.move(line)):
            self._page.say(refusal, BAD)
        elif not self._round.is_finished:
            self._show()

    def _show(self) -> None:
        game = self._round
        target = self._letters(game.target)
        rows: dict[str, Cell] = {}
        for step in range(len(game.path)):
            letters = self._letters(game.path[step])
            before = self._letters(game.path[step - 1]) if step else None
            change = f"  {describe_move(before, letters, in_words=True)}" if before else ""
            rows[str(step)] = marked(letters, before) + styled(change, "dim")
        matching = [
            styled(wanted, GOOD) if wanted == held else styled("_", "dim")
            for wanted, held in zip_longest(target, letters[: len(target)])
        ]
        rows["to"] = [
            *styled(self._spell(game.target), "bold"),
            ("  so far ", "dim"),
            *joined(" ", matching),
        ]
        self._page.say("")
        self._page.facts(rows)
        self._page.say(
            f"{plural(game.moves, 'move')}, par {game.par}",
            UNKNOWN if game.moves >= game.par else "dim",
        )

    def _hint(self, hint: Hint | None) -> None:
        if hint is None or (hint.level == PLACE and self._round.standing().undos_to_par):
            self._page.say(self._standing(), UNKNOWN)
        if hint:
            self._page.say(self._hint_text(hint), ACCENT)

    def _hint_text(self, hint: Hint) -> str:
        here, there = self._letters(self._round.path[-1]), self._letters(hint.word)
        if hint.level > LETTER:
            return f"Try {self._spell(hint.word)}."
        if len(there) < len(here):
            place = changed_places(here, there)[0]
            return "Drop a letter." if hint.level == PLACE else f"Drop letter {place + 1}."
        place, *more = changed_places(there, here)
        tells_letter = hint.level == LETTER
        if more:
            return f"Shuffle the letters{f', starting with {there[0]}' * tells_letter}."
        if len(there) > len(here):
            return f"Add {there[place] if tells_letter else 'a letter'} in place {place + 1}."
        return (
            f"Change letter {place + 1}, the {here[place]}{f', to {there[place]}' * tells_letter}."
        )

    def _standing(self) -> str:
        game = self._round
        left, undos = game.standing()
        back = f"Take {plural(undos, 'move')} back with :undo to be on course for par."
        if left is None:
            return f"This is a dead end. {back}"
        if undos:
            over = game.moves + left - game.par
            return f"This is a detour: {plural(left, 'move')} to go, for {over} over par. {back}"
        return f"You are on course for par, with {plural(left, 'move')} to go."

    def _finish(self) -> None:
        game, page = self._round, self._page
        page.say("")
        if game.is_finished:
            score = "That is par!" if game.moves == game.par else f"Par is {game.par}."
            hints = f" with {plural(game.hints, 'hint')}" * bool(game.hints)
            page.say(f"Solved in {plural(game.moves, 'move')}{hints}. {score}", GOOD)
        elif way := game.way_on():
            page.say([("A best way on: ", ""), *marked_path(list(map(self._letters, way)))])
        else:
            page.say("That was a dead end.")

        def column(path: list[str]) -> list[Cell]:
            letters = list(map(self._letters, path))
            return list(map(marked, letters, [None, *letters[:-1]]))

        pairs = zip_longest(column(game.path), column(game.best), fillvalue="")
        page.table(
            (">Step", "Yours", "A best one"), [[step, *pair] for step, pair in enumerate(pairs)]
        )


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
