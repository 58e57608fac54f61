"""The errors that are the caller's to fix."""


class InputError(ValueError):
    """Bad usage or input. The message names the cause and the fix.

    Messages and reasons name a setting as the library's keyword, in backticks: `max_states`.
    The command line shows its flag in that place.
    """


class TooLargeToRead(MemoryError):
    """Memory ran out on an input, so no limit on the search would help."""
