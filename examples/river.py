"""Ferry a wolf, a goat and a cabbage over a river: ladder-cli solve examples/river.py

The boat takes the farmer and one passenger. Left alone, the wolf eats the goat, and the goat the
cabbage. A state is the set of those on the near bank.
"""

from collections.abc import Iterator

from ladder_cli import Puzzle

Bank = frozenset[str]

EVERYONE = frozenset({"farmer", "wolf", "goat", "cabbage"})


class River(Puzzle[Bank]):
    start = EVERYONE
    goal = frozenset()
    reversible = True

    def neighbours(self, state: Bank) -> Iterator[Bank]:
        bank = state if "farmer" in state else EVERYONE - state
        for passenger in sorted(bank):  # the farmer as passenger means alone
            boat = {"farmer", passenger}
            left = bank - boat
            if not ("goat" in left and left & {"wolf", "cabbage"}):
                yield state ^ boat

    def label(self, state: Bank) -> str:
        banks = (state, EVERYONE - state)
        return "~".join("".join(sorted(name[0].upper() for name in bank)) for bank in banks)

    def describe(self, before: Bank, after: Bank) -> str:
        passengers = (before ^ after) - {"farmer"}
        return f"take the {min(passengers)}" if passengers else "cross alone"
