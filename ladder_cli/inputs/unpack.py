"""gzip, bzip2 and xz files, zips of one file, and workbooks, which are zips too."""

import io
import re
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import chain
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.workbook import first_sheet

_UNREADABLE = {
    b"\x28\xb5\x2f\xfd": "packed with Zstandard (.zst). Unpack it first, as with zstd -dc",
    b"7z\xbc\xaf": "a 7z archive. Unpack it and name the file you want",
    b"Rar!\x1a": "a RAR archive. Unpack it and name the file you want",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file. Save it as .xlsx or CSV, unencrypted",
}
_ENCRYPTED = 1  # among a zip member's flags
_MODULES = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ": "lzma"}
_CLUTTER = r"/$|\.DS_Store$|^__MACOSX/"


def unpack(data: bytes, name: str, size: int, on_sheet: Callable[[], None]) -> Iterator[bytes]:
    """Yield a block at a time, so that a small file that unpacks to a huge one can be stopped."""
    for signature in filter(data.startswith, _UNREADABLE):
        raise InputError(f"{name} is {_UNREADABLE[signature]}.")
    try:
        file: Any = io.BytesIO(data)
        for signature in filter(data.startswith, _MODULES):
            file = import_module(_MODULES[signature]).open(file)
        if data.startswith(b"PK"):
            archive = import_module("zipfile").ZipFile(file)
            if "xl/workbook.xml" in archive.namelist():
                on_sheet()
                yield from first_sheet(data, name, sum(m.file_size for m in archive.infolist()))
                return
            file = _only_member(archive, name)
        if (head := file.read(size))[256:262] == b"\0ustar":
            raise InputError(f"{name} is a tar archive. Unpack it, and name a file of it.")
        yield from chain([head], iter(lambda: file.read(size), b""))
    except (InputError, MemoryError):
        raise
    except Exception as error:  # each library lets many kinds through on damaged input
        raise InputError(
            f"Cannot unpack {name}; it may be damaged or cut off ({error}). Get a fresh copy."
        ) from None


def _only_member(archive: Any, name: str) -> Any:
    files = [each for each in archive.namelist() if not re.search(_CLUTTER, each)]
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise InputError(f"{name} is a document, or no .xlsx. Save it as CSV or text.")
    if len(files) != 1:
        raise InputError(f"{name} is a zip of {len(files)} files. Unpack it, and name one.")
    if archive.getinfo(files[0]).flag_bits & _ENCRYPTED:
        raise InputError(f"{name} is an encrypted zip. Unpack it with its password first.")
    return archive.open(files[0])
