"""Files and standard input as blocks of bytes, unpacked and within the size limit."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Protocol

from ladder_cli.errors import InputError, TooLargeToRead

MAX_BYTES = 256 << 20
BLOCK = 1 << 18

_HEAD = 512  # bytes that tell a packed file from text, unless a line ends sooner
_PACKED = re.compile(
    rb"\x1f\x8b|BZh[1-9]1AY|BZh[1-9]\x17|\xfd7zXZ|PK\x03\x04|PK\x05\x06"
    rb"|\x28\xb5\x2f\xfd|7z\xbc\xaf|Rar!\x1a|\xd0\xcf\x11\xe0"
)


class Notes(Protocol):
    """Where a reader says what it did. A warning is for when the answer may be wrong."""

    def note(self, text: str) -> None: ...

    def warn(self, text: str) -> None: ...


class Source:
    is_sheet = False
    """Whether it turned out to be a workbook, whose first sheet is given as CSV."""

    def __init__(self, path: str) -> None:
        self.path: str | None = path
        self.name = path

    def has_suffix(self, *suffixes: str) -> bool:
        return re.sub(r"\.(gz|bz2|xz|zip)$", "", self.name.lower()).endswith(suffixes)

    def read(self) -> bytes:
        # A file of known size is taken in one block, which saves copying it.
        size = os.path.getsize(self.path) if self.path and os.path.isfile(self.path) else 0
        require_within_limit(size, self.name)
        return self._joined(self.blocks(max(size, BLOCK)))

    def blocks(self, size: int = BLOCK) -> Iterator[bytes]:
        """The unpacked content as it arrives. Only `read` limits its size."""
        raw = self._guarded(size)
        head = b""
        for block in raw:
            head += block
            if len(head) >= _HEAD or b"\n" in head or b"\r" in head:
                break
        if not (_PACKED.match(head) or (head[257:262] == b"ustar" and b"\0" in head)):
            return chain([head] if head else [], raw)
        from ladder_cli.inputs.bytes.unpack import unpack
        from ladder_cli.inputs.bytes.workbook import first_sheet, is_workbook

        packed = self._joined(chain([head], raw))
        self.is_sheet = is_workbook(packed)
        return first_sheet(packed, self.name) if self.is_sheet else unpack(packed, self.name, BLOCK)

    def _raw(self, size: int) -> Iterator[bytes]:
        with open(self.name, "rb", buffering=0) as file:
            while block := file.read(size):
                yield block

    def _guarded(self, size: int) -> Iterator[bytes]:
        try:
            yield from self._raw(size)
        except InputError:
            raise
        except FileNotFoundError:
            raise InputError(f"There is no file {self.name}. Check the path.") from None
        except (OSError, ValueError) as error:
            if self.path and os.path.isdir(self.path):
                raise InputError(f"{self.name} is a folder. Name a file inside it.") from None
            cause = getattr(error, "strerror", None) or error
            raise InputError(
                f"Cannot read {self.name}: {cause}. Check the path and its permissions."
            ) from None

    def _joined(self, blocks: Iterable[bytes]) -> bytes:
        kept, size = [], 0
        for block in blocks:
            size += len(block)
            require_within_limit(size, self.name)
            kept.append(block)
        return b"".join(kept)


def require_within_limit(size: int, name: str) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{name} holds more than the limit of {MAX_BYTES >> 20} MiB. "
            "Cut it down to what you need, for example with grep."
        )


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Lay a lack of memory or of stack on the file that is being read, not on a search."""
    try:
        yield
    except RecursionError:
        raise InputError(f"{name} is nested too deeply. Save it as one flat array.") from None
    except MemoryError:
        raise TooLargeToRead(
            f"Gave up: out of memory while reading {name}. Cut it down to what you need, "
            "for example with grep."
        ) from None
