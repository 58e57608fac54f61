"""gzip, bzip2 and xz files, zips of one file, and workbooks, which are zips too."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from ladder_cli.messages import UNCOMPUTED, InputError

_UNREADABLE = {
    b"\x28\xb5\x2f\xfd": "packed with Zstandard (.zst). Unpack it first, as with zstd -dc",
    b"7z\xbc\xaf": "a 7z archive. Unpack it and name the file you want",
    b"Rar!\x1a": "a RAR archive. Unpack it and name the file you want",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file. Save it as .xlsx or CSV, unencrypted",
}
_ENCRYPTED = 1  # among a zip member's flags
_CLUTTER = r"/$|\.DS_Store$|^__MACOSX/"
MAX_WORKBOOK_BYTES = 64 << 20

_MOST_COLUMNS = 256  # a stray cell far to the right must not make every row huge
_ROWS_A_BLOCK = 1000


def unpack(data: bytes, name: str, size: int, on_sheet: Callable[[], None]) -> Iterator[bytes]:
    """Yield a block at a time, so that a small file that unpacks to a huge one can be stopped."""
    for signature in filter(data.startswith, _UNREADABLE):
        raise InputError(f"{name} is {_UNREADABLE[signature]}.")
    try:
        file = _decompressed(data)
        if data.startswith(b"PK"):
            import zipfile

            archive = zipfile.ZipFile(file)
            if "xl/workbook.xml" in archive.namelist():
                on_sheet()
                yield from _first_sheet(data, name, sum(m.file_size for m in archive.infolist()))
                return
            file = _only_member(archive, name)
        if (head := file.read(size))[256:262] == b"\0ustar":
            raise InputError(f"{name} is a tar archive. Unpack it, and name a file of it.")
        yield from chain([head], iter(lambda: file.read(size), b""))
    except (InputError, MemoryError):
        raise
    except Exception as error:  # each library lets many kinds through on damaged input
        raise InputError(f"{name} is damaged or cut off ({error}). Get a fresh copy.") from None


def _decompressed(data: bytes) -> Any:
    """Return some bytes as an open file, which undoes any gzip, bzip2 or xz."""
    file = io.BytesIO(data)
    if data.startswith(b"\x1f\x8b"):
        import gzip

        return gzip.open(file)
    if data.startswith(b"BZh"):
        import bz2

        return bz2.open(file)
    if data.startswith(b"\xfd7zXZ"):
        import lzma

        return lzma.open(file)
    return file


def _only_member(archive: Any, name: str) -> Any:
    files = [each for each in archive.namelist() if not re.search(_CLUTTER, each)]
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise InputError(f"{name} is a document, or no .xlsx. Save it as CSV or text.")
    if len(files) != 1:
        raise InputError(f"{name} is a zip of {len(files)} files. Unpack it, and name one.")
    if archive.getinfo(files[0]).flag_bits & _ENCRYPTED:
        raise InputError(f"{name} is an encrypted zip. Unpack it with its password first.")
    return archive.open(files[0])


def _first_sheet(data: bytes, name: str, unpacked: int) -> Iterator[bytes]:
    """Yield it as CSV, a row a line, so that it is read like any other table."""
    if unpacked > MAX_WORKBOOK_BYTES:
        limit = f"the limit of {MAX_WORKBOOK_BYTES >> 20} MiB for a workbook"
        raise InputError(f"{name} unpacks to more than {limit}. Save the sheet as CSV.")
    try:
        import openpyxl
    except ImportError:
        fix = 'Install it with pip install ".[xlsx]" in the project, or save the sheet as CSV.'
        raise InputError(f"{name} is a workbook, which needs the extra xlsx. {fix}") from None
    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles

    def rows(data_only: bool) -> Iterator[Any]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        sheet: Any = next(each for each in book.worksheets if each.sheet_state == "visible")
        sheet.reset_dimensions()  # some programs state them wrongly
        yield from (row[:_MOST_COLUMNS] for row in sheet.iter_rows())

    stored = enumerate(rows(data_only=True))  # it is read only as far as formulas need it
    lines = (_line(row, number, stored) for number, row in enumerate(rows(data_only=False)))
    while block := "".join(islice(lines, _ROWS_A_BLOCK)):
        yield block.encode(errors="replace")


def _line(row: Any, number: int, stored: Iterator[tuple[int, Any]]) -> str:
    has_formula = any(cell.data_type == "f" for cell in row)
    values = next(cells for place, cells in stored if place == number) if has_formula else row
    return ",".join(map(_cell, row, values)).rstrip(",") + "\n"


def _cell(written: Any, cell: Any) -> str:
    if cell.value is None:  # "str" marks a formula that gave empty text
        return UNCOMPUTED if written.data_type == "f" and cell.data_type != "str" else ""
    text = str(cell.value).removesuffix(" 00:00:00")
    if type(cell.value) is int and set(cell.number_format) == {"0"}:  # shown with leading zeros
        text = text.zfill(len(cell.number_format))
    text = " ".join(text.replace("_x000D_", "\n").split())
    return text if text.isalnum() or not text else '"' + text.replace('"', '""') + '"'
