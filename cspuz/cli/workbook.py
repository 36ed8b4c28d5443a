"""A table of results as an Excel workbook."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from cspuz.errors import InputError
from cspuz.reading.cells import Labelled
from cspuz.reading.own_columns import FORMULA_SIGNS, PREFIX

MAX_ROWS = 2**20 - 1
_MAX_NUMBER = 10**15
_MAX_CHARACTERS = 32_767
_WIDTHS = {
    "hardest": 34,
    "genre": 16,
    "input": 60,
    "warnings": 30,
    "error": 50,
    "file": 20,
    "stamp": 19,
    "rules": 30,
}
_WEB_LINK = re.compile("https?://[!-~]{1,2000}")  # Excel takes no longer one.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Excel would show `_x0041_` as `A`.
_ESCAPE_LOOKALIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def write_workbook(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("verdicts")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(columns, 1):
        longest = max(len(str(row[number - 1])) for row in (columns, *rows[:100]))
        width = _WIDTHS.get(column.removeprefix(PREFIX), min(max(10, longest + 2), 40))
        sheet.column_dimensions[get_column_letter(number)].width = width
    header = [_cell(sheet, column) for column in columns]
    for cell in header:
        cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(header)
    for row in rows:
        sheet.append([_cell(sheet, value) for value in row])
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _cell(sheet: Any, value: object) -> Any:
    if isinstance(value, list | dict) or (isinstance(value, int | float) and not abs(value) < _MAX_NUMBER):
        value = str(value)
    if not isinstance(value, str) or not value:
        return None if value == "" else value
    text = _ESCAPE_LOOKALIKE.sub("_x005F_", _NOT_IN_XML.sub(lambda match: ascii(match[0])[1:-1], value))
    if len(text) > _MAX_CHARACTERS:
        text = text[: _MAX_CHARACTERS - 1] + "…"  # So that what is left of a link is refused when read.
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    if text.startswith(FORMULA_SIGNS):
        cell.quotePrefix = True  # It stays text even when someone edits the cell.
    if isinstance(value, Labelled) and _WEB_LINK.fullmatch(value.target):
        cell.hyperlink = value.target
    return cell


def read_workbook(name: str) -> list[list[Any]]:
    """The first sheet, header and all."""
    try:
        with (
            open(name, "rb") as file,
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(file, read_only=True)) as book,
        ):
            rows = book.worksheets[0].iter_rows(values_only=True)
            cells = [["" if value is None else value for value in row] for row in rows]
            return [row + [""] * (len(cells[0]) - len(row)) for row in cells]
    except Exception:
        raise InputError(f"cannot resume: {name} is no workbook of results; choose another name") from None
