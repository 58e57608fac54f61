"""The first sheet of an .xlsx as CSV, a row a line, so that it is read like any other table."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ladder_cli.errors import InputError

MAX_WORKBOOK_BYTES = 64 << 20

_MOST_COLUMNS = 256  # a stray cell far to the right must not make every row huge
_ROWS_A_BLOCK = 1000


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"PK"):
        import zipfile

        with suppress(Exception):  # a damaged zip gets its error from `unpack`
            return "xl/workbook.xml" in zipfile.ZipFile(io.BytesIO(data)).namelist()
    return False


def first_sheet(data: bytes, name: str) -> Iterator[bytes]:
    import warnings
    import zipfile

    unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    if unpacked > MAX_WORKBOOK_BYTES:
        raise InputError(
            f"{name} unpacks to more than the limit of {MAX_WORKBOOK_BYTES >> 20} MiB for a "
            "workbook. Save the sheet as CSV."
        )
    try:
        import openpyxl
    except ImportError:
        raise InputError(
            f"{name} is a workbook, which needs the extra xlsx. Install it with "
            'pip install ".[xlsx]" in the project, or save the sheet as CSV.'
        ) from None
    lines: list[str] = []
    try:
        warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheet: Any = next(each for each in book.worksheets if each.sheet_state == "visible")
        sheet.reset_dimensions()  # some programs state them wrongly
        for row in sheet.iter_rows():
            lines.append(",".join(map(_cell, row[:_MOST_COLUMNS])).rstrip(",") + "\n")
            if len(lines) == _ROWS_A_BLOCK:
                yield "".join(lines).encode(errors="replace")
                lines = []
    except MemoryError:
        raise
    except Exception as error:  # openpyxl lets many kinds through on damaged input
        raise InputError(
            f"Cannot read the workbook {name}; it may be damaged ({error}). Save it again."
        ) from None
    yield "".join(lines).encode(errors="replace")


def _cell(cell: Any) -> str:
    value = "" if cell.value is None else cell.value
    if type(value) is int and set(cell.number_format) == {"0"}:  # it is shown with leading zeros
        value = str(value).zfill(len(cell.number_format))
    text = " ".join(str(value).removesuffix(" 00:00:00").split())
    return text if text.isalnum() or not text else '"' + text.replace('"', '""') + '"'
