"""A text file as a stream of numbered lines, which knows when it would have to wait for more."""

from collections import deque
from collections.abc import Iterator

from ladder_cli.inputs.bytes.source import Notes, Source, require_within_limit
from ladder_cli.inputs.bytes.text import decode, tidy


class LineStream:
    def __init__(self, source: Source, notes: Notes) -> None:
        self.source, self.name = source, source.name
        self.number = 0  # of the line last taken
        self.waiting: deque[str] = deque()
        self.is_document = False  # it was taken whole, so nothing is left to wait for
        self._texts = decode(source.blocks(), source, notes)
        self._unfinished: list[str] = []
        self._after_return = False

    def __iter__(self) -> Iterator[str]:
        while self.waiting or self.read_more():
            yield self.take()

    def take(self) -> str:
        self.number += 1
        return self.waiting.popleft()

    def peek(self, ahead: int) -> str | None:
        while len(self.waiting) <= ahead:
            if not self.read_more():
                return None
        return self.waiting[ahead]

    def read_more(self) -> bool:
        """Wait for at least one more line; False at the end."""
        size = 0
        for text in self._texts:
            # A block may end between the two characters of a Windows line end.
            rest = text.removeprefix("\n") if self._after_return else text
            self._after_return = text.endswith("\r")
            *lines, tail = tidy(rest).split("\n")
            if lines:
                lines[0] = "".join([*self._unfinished, lines[0]])
                self._unfinished = [tail]
                self.waiting.extend(lines)
                return True
            self._unfinished.append(tail)
            size += len(tail)
            require_within_limit(size, self.name)
        last, self._unfinished = "".join(self._unfinished), []
        if last:
            self.waiting.append(last)
        return bool(last)

    def rest(self) -> str:
        self.is_document = True
        blocks, size = [], 0
        while self.waiting or self.read_more():
            blocks.append("\n".join(self.waiting))
            self.waiting.clear()
            size += len(blocks[-1]) + 1
            require_within_limit(size, self.name)
        return "\n".join(blocks)
