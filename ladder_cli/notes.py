"""Where a piece of work says what it did. The library's remarks are Python's warnings."""

import warnings


class Notes:
    def note(self, text: str) -> None:
        """Give a piece of advice."""
        self.alert(text)

    def warn(self, text: str) -> None:
        """Say why the answer may be wrong."""
        self.alert(text)

    def alert(self, text: str) -> None:
        """Say why there is no answer, or only part of one."""
        warnings.warn(text, stacklevel=3)

    def progress(self, text: str) -> None:
        """Show what a long search is doing."""

    def flush(self) -> None:
        """Hand over the results so far, before a wait for more input."""
