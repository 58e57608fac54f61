"""The exit statuses that a command returns. `__main__.py` has those of a run that was cut short."""

from collections.abc import Container

YES = 0
"""The puzzle was solved, or every check passed."""

NO = 1
"""There is proved to be no solution, or a check failed."""

BAD_INPUT = 2
"""The command was used wrongly, or a file could not be understood."""

GAVE_UP = 3
"""A limit was reached, so the answer is unknown."""

EXIT_STATUSES = {"solved": YES, "unsolvable": NO, "gave_up": GAVE_UP}
"""The exit status for each `status` of a result."""

# The keys are the grades of a batch's rows, which are not the `status` of a result.
_WORST_FIRST = {"malformed": BAD_INPUT, "gave up": GAVE_UP, "failed": NO, "ok": YES}


def worst_status(grades: Container[str]) -> int:
    """Return the exit status of a batch whose rows got these grades."""
    return next(status for grade, status in _WORST_FIRST.items() if grade in grades)
