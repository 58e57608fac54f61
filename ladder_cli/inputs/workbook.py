"""The first sheet of an .xlsx workbook as CSV, so that it is read like any other table."""

import io
import shlex
import sys
import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ladder_cli.messages import UNCOMPUTED, InputError

_Cells = Sequence[Any]  # a row of openpyxl's cells

_MOST_COLUMNS = 256  # a stray cell far to the right must not make every row huge
_ROWS_IN_A_BLOCK = 1000

# Two of openpyxl's data types.
_FORMULA = "f"
_TEXT_FROM_A_FORMULA = "str"


def first_sheet_as_csv(packed: bytes, name: str) -> Iterator[bytes]:
    """Yield blocks of CSV in UTF-8, with each row on one line."""
    lines = _lines(packed, name)
    while block := "".join(islice(lines, _ROWS_IN_A_BLOCK)):
        yield block.encode(errors="replace")


def _lines(packed: bytes, name: str) -> Iterator[str]:
    # openpyxl gives either formulas or their stored values. So the sheet is read a second time
    # for the values, but only as far as the last formula.
    stored_rows = enumerate(_rows(packed, name, stored_values=True))
    for number, written in enumerate(_rows(packed, name, stored_values=False)):
        stored = written
        if any(cell.data_type == _FORMULA for cell in written):
            stored = next(cells for place, cells in stored_rows if place == number)
        yield ",".join(map(_csv_cell, written, stored)).rstrip(",") + "\n"


def _rows(packed: bytes, name: str, *, stored_values: bool) -> Iterator[_Cells]:
    try:
        import openpyxl
    except ImportError:
        raise _needs_openpyxl(name) from None
    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles
    book = openpyxl.load_workbook(io.BytesIO(packed), read_only=True, data_only=stored_values)
    sheet: Any = next((each for each in book.worksheets if each.sheet_state == "visible"), None)
    if sheet is None:
        raise InputError(f"{name} has no visible sheet of cells. Save the list as CSV.")
    sheet.reset_dimensions()  # some programs state them wrongly
    for row in sheet.iter_rows():
        yield row[:_MOST_COLUMNS]


def _needs_openpyxl(name: str) -> InputError:
    python = shlex.quote(sys.executable)
    return InputError(
        f"{name} is a workbook, which needs openpyxl (the extra xlsx). Save the sheet as CSV, or "
        "install openpyxl with the tool that installed this program: "
        'with pipx, "pipx inject word-ladder-cli openpyxl"; '
        f'with uv, "uv pip install --python {python} openpyxl"; '
        f'with pip, "{python} -m pip install openpyxl".'
    )


def _csv_cell(written: Any, stored: Any) -> str:
    """Return a cell as CSV, given both what was written in it and the value that it stores."""
    if stored.value is None:
        is_uncomputed = written.data_type == _FORMULA and stored.data_type != _TEXT_FROM_A_FORMULA
        return UNCOMPUTED if is_uncomputed else ""
    text = _as_shown(stored)
    if not text or text.isalnum():
        return text
    return '"' + text.replace('"', '""') + '"'


def _as_shown(cell: Any) -> str:
    """Return a cell's value on one line, a date without its midnight, a code with its zeros."""
    text = str(cell.value).removesuffix(" 00:00:00")
    if type(cell.value) is int and set(cell.number_format) == {"0"}:
        text = text.zfill(len(cell.number_format))
    return " ".join(text.replace("_x000D_", "\n").split())
