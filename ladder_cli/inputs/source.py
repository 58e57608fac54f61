"""A file as blocks of bytes, unpacked and within the size limit."""

import codecs
import os
import re
import select
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import AnyStr, NamedTuple

from ladder_cli.messages import InputError, quoted, series

MAX_BYTES = 256 << 20
BLOCK = 1 << 18
LAYOUTS = ("lines", "tokens", "table")

# How a packed file begins.
_PACKED = rb"""(?sx)
      \x1f\x8b                    # gzip
    | BZh [1-9] (1AY|\x17)        # bzip2
    | \xfd7zXZ                    # xz
    | PK\x03\x04 | PK\x05\x06     # zip
    | \x28\xb5\x2f\xfd            # Zstandard
    | 7z\xbc\xaf                  # 7z
    | Rar!\x1a                    # RAR
    | \xd0\xcf\x11\xe0            # old Office files
    | .{256} \0ustar              # tar
"""
_HEAD_BYTES = 512  # enough to tell a packed file from text


class Overrides(NamedTuple):
    """What a user can say about a file, so that nothing need be guessed."""

    layout: str | None = None
    columns: tuple[str, ...] = ()  # names, or numbers from 1
    encoding: str | None = None
    no_names: bool = False  # drop proper nouns: the entries that start with a capital

    @property
    def has_reading_options(self) -> bool:
        """Whether any says how to read a file. `no_names` does not: it applies to any list."""
        return bool(self.layout or self.columns or self.encoding)

    @property
    def has_layout_or_columns(self) -> bool:
        """Whether they say where the words stand."""
        return bool(self.layout or self.columns)

    def checked(self) -> "Overrides":
        """Return the overrides, unless one is unknown or two conflict."""
        if self.layout is not None and self.layout not in LAYOUTS:
            raise InputError(f"`layout` {quoted(self.layout)} is unknown. Use {series(LAYOUTS)}.")
        if self.columns and self.layout not in (None, "table"):
            raise InputError("Only a table has a `column`. Drop it, or drop `layout`.")
        if self.encoding is not None and not is_encoding(self.encoding):
            raise InputError(f"`encoding` {quoted(self.encoding)} is unknown. Use one like cp1252.")
        return self


class Source:
    """A file that is yet to be read.

    Its `name` is shown in messages and gives the suffix. Its `path` is None only for stdin.
    """

    is_workbook = False  # it turned out to be a workbook, whose first sheet is given as CSV
    has_strays = False  # some of its bytes were not of its encoding
    _descriptor: int | None = None  # while the file is open

    def __init__(self, path: str) -> None:
        self.path: str | None = path
        self.name = path

    @property
    def is_workbook_or_csv(self) -> bool:
        return self.is_workbook or self.has_suffix(".csv", ".tsv")

    def has_suffix(self, *suffixes: str) -> bool:
        return suffix_of(self.name) in suffixes

    def read_affix_bytes(self) -> bytes:
        """Return the content of the hunspell .aff beside this file, or b"" if there is none."""
        if not self.path:
            return b""
        unpacked_path = re.sub(r"\.(gz|bz2|xz)$", "", self.path)
        affix_path = os.path.splitext(unpacked_path)[0] + ".aff"
        if not os.path.isfile(affix_path):
            return b""
        return Source(affix_path).read()

    def declared_encoding(self) -> str | None:
        """Return the encoding that the .aff beside this file names, if Python knows it."""
        affixes = self.read_affix_bytes().removeprefix(codecs.BOM_UTF8)
        if not affixes:
            return None
        declaration = re.search(rb"(?m)^SET[ \t]+(?:microsoft-)?([-\w]+)", affixes)
        if not declaration:
            return None
        encoding = declaration[1].decode().removesuffix("-2533")  # the year of Thai's TIS620
        return encoding if is_encoding(encoding) else None

    def read(self) -> bytes:
        return b"".join(self.limited(self.blocks()))

    def blocks(self) -> Iterator[bytes]:
        """Return the unpacked content as it arrives, with no limit on its size."""
        rest = self._raw_or_error()
        head = _head_of(rest)
        if not head:
            return rest
        content = chain([head], rest)
        if re.match(_PACKED, head):
            return self._unpacked(b"".join(self.limited(content)))
        return content

    def would_wait(self) -> bool:
        """Tell whether the next block may have to be waited for, as from a slow pipe."""
        if self._descriptor is None:
            return False
        try:
            readable, _, _ = select.select([self._descriptor], [], [], 0)
        except (OSError, ValueError):
            # select fails on high descriptors, and on Windows on anything but a socket.
            return True
        return not readable

    def limited(self, blocks: Iterable[AnyStr]) -> Iterator[AnyStr]:
        """Yield blocks that are to be held together, and refuse too many."""
        size = 0
        for block in blocks:
            size += len(block)
            self.require_within_limit(size)
            yield block

    def require_within_limit(self, size: int) -> None:
        if size > MAX_BYTES:
            raise InputError(
                f"{self.name} holds more than the limit of {MAX_BYTES >> 20} MiB. "
                "Cut it down, for example with grep."
            )

    def _unpacked(self, packed: bytes) -> Iterator[bytes]:
        from ladder_cli.inputs import unpack

        self.is_workbook = unpack.is_workbook(packed)
        return unpack.unpacked_blocks(packed, self.name, block_size=BLOCK)

    def _raw(self) -> Iterator[bytes]:
        assert self.path is not None  # stdin has its own way to be read
        with open(self.path, "rb", buffering=0) as file:
            self._descriptor = file.fileno()
            try:
                while block := file.read(BLOCK):
                    yield block
            finally:
                self._descriptor = None

    def _raw_or_error(self) -> Iterator[bytes]:
        try:
            yield from self._raw()
        except InputError:
            raise
        except (OSError, ValueError) as error:
            cause = self._why_unreadable(error)
            raise InputError(f"{cause}. Check the path and its permissions.") from None

    def _why_unreadable(self, error: Exception) -> str:
        if isinstance(error, FileNotFoundError):
            return f"There is no file {self.name}"
        if self.path and os.path.isdir(self.path):
            return f"{self.name} is a folder"
        if isinstance(error, OSError) and error.strerror:
            return f"Cannot read {self.name}: {error.strerror}"
        return f"Cannot read {self.name}: {error}"


File = str | os.PathLike[str] | Source
"""Any way to name a file."""


def source_of(file: File) -> Source:
    if isinstance(file, Source):
        return file
    return Source(os.fspath(file))


def suffix_of(name: str) -> str:
    """Return the suffix of a file's name, less that of its packing: ".csv" for "A.CSV.gz"."""
    unpacked_name = re.sub(r"\.(gz|bz2|xz|zip)$", "", name.lower())
    _, dot, extension = unpacked_name.rpartition(".")
    return dot + extension


def is_encoding(name: str) -> bool:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        return False
    return True


def _head_of(blocks: Iterator[bytes]) -> bytes:
    """Take enough blocks to tell a packed file from text, but never wait past the end of a line."""
    head = b""
    for block in blocks:
        head += block
        if len(head) >= _HEAD_BYTES or b"\n" in head or b"\r" in head:
            break
    return head
