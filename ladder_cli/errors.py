"""The one error that is the caller's to fix."""


class InputError(ValueError):
    """Bad usage or input. The message names the cause and the fix."""
