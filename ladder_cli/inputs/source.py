"""A file as blocks of bytes, unpacked and within the size limit."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import AnyStr, NamedTuple

from ladder_cli.messages import InputError, quoted, series

MAX_BYTES = 256 << 20
BLOCK = 1 << 18
LAYOUTS = ("lines", "tokens", "table")

_PACKED = (  # gzip, bzip2, xz, zip, Zstandard, 7z, RAR, old Office files and tar
    rb"(?s)\x1f\x8b|BZh[1-9](1AY|\x17)|\xfd7zXZ|PK\x03\x04|PK\x05\x06|\x28\xb5\x2f\xfd|7z\xbc\xaf"
    rb"|Rar!\x1a|\xd0\xcf\x11\xe0|.{256}\0ustar"
)
_HEAD = 512  # bytes that tell a packed file from text, unless a line ends sooner


class Overrides(NamedTuple):
    """What a user can say about a file, so that nothing need be guessed."""

    layout: str | None = None
    columns: tuple[str, ...] = ()  # names, or numbers from 1
    encoding: str | None = None
    no_names: bool = False

    @property
    def are_given(self) -> bool:
        return bool(self.layout or self.columns or self.encoding)

    def checked(self) -> "Overrides":
        if self.layout not in ((None, "table") if self.columns else (None, *LAYOUTS)):
            raise InputError(f"`layout` is {series(LAYOUTS)}, and only a table has a `column`.")
        if self.encoding is not None and not _is_encoding(self.encoding):
            raise InputError(f"`encoding` {quoted(self.encoding)} is unknown. Use one like cp1252.")
        return self


class Source:
    is_sheet = False  # it turned out to be a workbook, whose first sheet is given as CSV
    has_strays = False  # some of its bytes were not of its encoding

    def __init__(self, path: str) -> None:
        self.path: str | None = path
        self.name = path

    def has_suffix(self, *suffixes: str) -> bool:
        return re.sub(r"\.(gz|bz2|xz|zip)$", "", self.name.lower()).endswith(suffixes)

    def affix_file(self) -> bytes:
        """Return the hunspell .aff file that stands beside this one, if one does."""
        path = os.path.splitext(re.sub(r"\.(gz|bz2|xz)$", "", self.path or ""))[0] + ".aff"
        return Source(path).read() if self.path and os.path.isfile(path) else b""

    def declared_encoding(self) -> str | None:
        affixes = self.affix_file().removeprefix(codecs.BOM_UTF8)
        found = affixes and re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([-\w]+)", affixes)
        return found[1].decode() if found and _is_encoding(found[1].decode()) else None

    def read(self) -> bytes:
        return b"".join(self.limited(self.blocks()))

    def blocks(self) -> Iterator[bytes]:
        """Return the unpacked content as it arrives, with no limit on its size."""
        raw, head = self._guarded(), b""
        for block in raw:
            head += block
            if len(head) >= _HEAD or b"\n" in head or b"\r" in head:
                break
        if not re.match(_PACKED, head):
            return chain([head] if head else [], raw)
        packed = b"".join(self.limited(chain([head], raw)))
        from ladder_cli.inputs import unpack

        return unpack.unpack(packed, self.name, BLOCK, partial(setattr, self, "is_sheet", True))

    def limited(self, blocks: Iterable[AnyStr]) -> Iterator[AnyStr]:
        """Yield blocks that are to be held together, and refuse too many."""
        size = 0
        for block in blocks:
            self.require_within_limit(size := size + len(block))
            yield block

    def require_within_limit(self, size: int) -> None:
        if size > MAX_BYTES:
            limit = f"the limit of {MAX_BYTES >> 20} MiB"
            raise InputError(f"{self.name} holds more than {limit}. Cut it down, as with grep.")

    def _raw(self) -> Iterator[bytes]:
        with open(self.name, "rb", buffering=0) as file:
            yield from iter(partial(file.read, BLOCK), b"")

    def _guarded(self) -> Iterator[bytes]:
        try:
            yield from self._raw()
        except InputError:
            raise
        except (OSError, ValueError) as error:
            cause = f"Cannot read {self.name}: {getattr(error, 'strerror', None) or error}"
            if isinstance(error, FileNotFoundError):
                cause = f"There is no file {self.name}"
            elif self.path and os.path.isdir(self.path):
                cause = f"{self.name} is a folder"
            raise InputError(f"{cause}. Check the path and its permissions.") from None


def _is_encoding(name: str) -> bool:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        return False
    return True


File = str | os.PathLike[str] | Source


def source_of(file: File) -> Source:
    return file if isinstance(file, Source) else Source(os.fspath(file))
