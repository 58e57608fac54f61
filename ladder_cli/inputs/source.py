"""Files and standard input as blocks of bytes, unpacked and within the size limit."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from ladder_cli.errors import InputError

MAX_BYTES = 256 << 20
BLOCK = 1 << 18

Note = Callable[[str], None]

_SIGNATURE = 10  # bytes that tell a compressed file from text


class Source:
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
            if len(head) >= _SIGNATURE or head.endswith(b"\n"):
                break
        if not head.startswith((b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"PK\x03\x04", b"PK\x05\x06")):
            return chain([head] if head else [], raw)
        from ladder_cli.inputs.unpack import unpack

        return unpack(self._joined(chain([head], raw)), self.name, BLOCK)

    def _raw(self, size: int) -> Iterator[bytes]:
        with open(self.name, "rb", buffering=0) as file:
            while block := file.read(size):
                yield block

    def _guarded(self, size: int) -> Iterator[bytes]:
        try:
            yield from self._raw(size)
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
