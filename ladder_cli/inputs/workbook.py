"""The first sheet of an .xlsx as CSV, a row a line, so that it is read like any other table."""

import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.wording import UNCOMPUTED

MAX_WORKBOOK_BYTES = 64 << 20

_MOST_COLUMNS = 256  # a stray cell far to the right must not make every row huge
_ROWS_A_BLOCK = 1000


def first_sheet(data: bytes, name: str, unpacked: int) -> Iterator[bytes]:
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
