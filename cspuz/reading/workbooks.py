"""Lists and grids in Excel workbooks."""

from __future__ import annotations

import io
import warnings
from collections import defaultdict
from functools import partial
from typing import Any

from cspuz.errors import InputError
from cspuz.limits.deadline import Deadline, checkpoint
from cspuz.reading.cells import Cell, Row, Table, linked_cell
from cspuz.reading.entry import Entry
from cspuz.reading.formulas import Formula
from cspuz.reading.markdown import cell_of
from cspuz.reading.ranges import grid_in_sheet

_Place = tuple[str, int, int]
"""A cell's sheet, row and column."""


class _WithinLimits(io.BytesIO):
    """openpyxl reads as it goes, which is our one chance to look at memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        checkpoint()
        return super().read(size)


class Workbook:
    def __init__(self, data: bytes, name: str, most_bytes: int) -> None:
        self._name = name
        self._sheets = _sheets(data, name, most_bytes, values=False)
        self._written = written = _cells(self._sheets)
        has_formulas = any(cell.data_type == "f" for cell in written.values())
        saved = _cells(_sheets(data, name, most_bytes, values=True)) if has_formulas else written
        self._saved = saved
        self._values = {place: _value(cell, written[place]) for place, cell in saved.items()}

    def tables(self) -> list[Table]:
        """A table for each sheet. The sheets count as one run of lines."""
        cells = _read(self._written, self._values)
        for place, saved in self._saved.items():
            if saved.data_type in "nbd" and cells[place].text == str(saved.value):
                cells[place] = cells[place]._replace(shown=saved.value)
        rows: defaultdict[str, defaultdict[int, dict[int, Cell]]] = defaultdict(lambda: defaultdict(dict))
        for (title, row, column), cell in sorted(cells.items()):
            if cell.text:
                rows[title][row][column - 1] = cell
        tables, before = [], 0
        for sheet in self._sheets:
            banners = {area.min_row for area in sheet.merged_cells.ranges if area.max_col > area.min_col == 1}
            kept = [
                Row(before + number, row)
                for number, row in rows[sheet.title].items()
                if not (number in banners and row.keys() == {0} and not row[0].puzzles)
            ]
            tables.append(Table(kept))
            before += max((row for row, _ in sheet._cells), default=0)
        return tables

    def grids(self) -> list[Entry]:
        """An entry for each sheet that has a grid, under the sheet's number."""
        entries = []
        for number, sheet in enumerate(self._sheets, 1):
            values = {at: self._values.get((sheet.title, *at), "") for at in sheet._cells}
            try:
                if grid := grid_in_sheet(sheet, values):
                    entries.append(Entry(grid, self._name, number))
            except InputError as error:
                entries.append(Entry(sheet.title, self._name, number, str(error)))
        return entries


def _sheets(data: bytes, name: str, most_bytes: int, *, values: bool) -> list[Any]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        if sum(member.file_size for member in ZipFile(io.BytesIO(data)).infolist()) <= most_bytes:
            with Deadline(), warnings.catch_warnings(action="ignore"):
                return list(load_workbook(_WithinLimits(data), data_only=values).worksheets)
    except MemoryError:
        raise
    except Exception:
        raise InputError(f"{name} is not an Excel workbook that we can read: save it as CSV") from None
    raise InputError(f"{name} unpacks to over {most_bytes // 10**6} MB; split the list")


def _cells(sheets: list[Any]) -> dict[_Place, Any]:
    # `iter_rows` would make up every empty cell before the last one in use, and there may be billions.
    return {(sheet.title, *at): cell for sheet in sheets for at, cell in sheet._cells.items()}


def _value(saved: Any, written: Any) -> str | None:
    """None for a formula that was never calculated, which some programs save with the value 0."""
    if written.data_type == "f" and saved.data_type == "n" and not saved.value:
        return None
    return "" if saved.value is None else str(saved.value)


def _read(written: dict[_Place, Any], values: dict[_Place, str | None]) -> dict[_Place, Cell]:
    def lookup(sheet: str, reference: str) -> str | None:
        place = _place(sheet, reference)
        return values.get(place, "") if place else None

    cells: dict[_Place, Cell] = {}
    formulas: dict[_Place, Formula] = {}
    for place, cell in written.items():
        link = cell.hyperlink
        if link and link.target and not link.target.startswith("mailto:"):
            target = link.target + (f"#{link.location}" if link.location else "")
            cells[place] = linked_cell(target, values[place] or "")
        elif cell.data_type == "f":
            formulas[place] = Formula(str(getattr(cell.value, "text", cell.value)))
            cells[place] = formulas[place].cell(values[place], partial(lookup, place[0]))
        else:
            cells[place] = cell_of(values[place] or "")
    # What a link is put together from is no puzzle, though its start may look like a blank board.
    parts = []
    for place, formula in formulas.items():
        whole = cells[place]
        if formula.joins_text and (whole.puzzles or whole.problem):
            sources = [at for each in formula.references if (at := _place(place[0], each)) and at in cells]
            parts += [at for at in sources if not set(cells[at].puzzles) <= set(whole.puzzles)]
    return cells | dict.fromkeys(parts, Cell())


def _place(sheet: str, reference: str) -> _Place | None:
    """None unless the reference is to one cell."""
    from openpyxl.utils.cell import range_boundaries

    title, _, cells = reference.rpartition("!")
    try:
        left, top, right, bottom = range_boundaries(cells)
    except ValueError:
        return None
    if top is None or left is None or (left, top) != (right, bottom):
        return None
    return title.strip("'").replace("''", "'") or sheet, top, left
