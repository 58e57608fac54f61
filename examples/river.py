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
        farmers_bank = state if "farmer" in state else EVERYONE - state
        for passenger in sorted(farmers_bank):  # the farmer as passenger means alone
            boat = {"farmer", passenger}
            if is_safe(farmers_bank - boat):
                yield state ^ boat  # those in the boat change banks

    def label(self, state: Bank) -> str:
        return f"{initials(state)}~{initials(EVERYONE - state)}"

    def describe(self, before: Bank, after: Bank) -> str:
        passengers = (before ^ after) - {"farmer"}
        if not passengers:
            return "cross alone"
        (passenger,) = passengers
        return f"take the {passenger}"


def is_safe(left_alone: Bank) -> bool:
    return not ({"wolf", "goat"} <= left_alone or {"goat", "cabbage"} <= left_alone)


def initials(bank: Bank) -> str:
    return "".join(sorted(name[0].upper() for name in bank))
