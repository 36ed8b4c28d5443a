"""A layout as setters type it: `#` where a clue stands, and `.` elsewhere."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.places import Place
from cspuz.reading.files import names_a_file
from cspuz.reading.text import text_of
from cspuz.setter.design import layout_place
from urlcodecs.puzzle import MAX_INPUT_BYTES, Puzzle

Layout = str | os.PathLike[str] | Sequence[str]
"""A file, its text, or its rows."""

_SEPARATORS = "\t,;|"


def read_layout(layout: Layout, genre: Genre, blank: Puzzle) -> frozenset[Any]:
    """The positions that are marked."""
    if (place := layout_place(genre)) is None:
        raise InputError(f"{genre.id} has no clues on cells or vertices for a layout to place: ask without")
    name, text = _text(layout)
    (table,) = place.tables(blank).values()
    rows = _rows(name, text)
    unit = "cell" if place is Place.CELL else "vertex"
    advice = f"write one character for each {unit}, or ask for another size"
    if len(rows) != len(table):
        raise InputError(f"{name} has {len(rows)} rows, but the board has {len(table)}: {advice}")
    for (number, row), positions in zip(rows, table):
        if len(row) != len(positions):
            raise InputError(f"{name}, line {number}: {len(row)} columns, not {len(positions)}: {advice}")
    marked = frozenset(at for (_, row), line in zip(rows, table) for at, c in zip(line, row) if c == "#")
    if not marked:
        raise InputError(f"{name} has no clue: write # where one stands")
    return marked


def _text(layout: Layout) -> tuple[str, str]:
    if not isinstance(layout, str | os.PathLike):
        return "the layout", "\n".join(map("".join, layout))
    name = os.fspath(layout)
    if layout == "-" and type(layout) is str:
        return "the layout", text_of(sys.stdin.buffer.read(MAX_INPUT_BYTES), "the layout")
    if isinstance(layout, str) and not (name.strip("#.") and names_a_file(layout)):
        if "\n" not in name and re.search(r"\w", name):
            raise InputError(f"there is no file {name}: a layout is a file of # and . characters")
        return "the layout", name
    try:
        with open(name, "rb") as file:
            return name, text_of(file.read(MAX_INPUT_BYTES), name)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None


def _rows(name: str, text: str) -> list[tuple[int, str]]:
    """Each with its line number. Words and fences above and below the grid are passed over."""
    # This also turns the ellipsis that an editor makes of three dots back into them.
    lines = list(enumerate(unicodedata.normalize("NFKC", text).split("\n"), 1))
    grid = [number for number, line in lines if re.search("[#.]", line) and not re.search(r"\w\w", line)]
    grid = grid or [number for number, line in lines if len(re.findall("[#.]", line)) > 1]
    if not grid:
        raise InputError(f"{name} has no grid: write # where a clue stands, and . elsewhere")
    # A spreadsheet's blank cell is nothing between two separators, but where there are dots, it is no cell.
    has_dots = any("." in line for number, line in lines if number in grid)
    rows = []
    for number, line in lines:
        row = _row(line, has_dots)
        if not row or (not grid[0] <= number <= grid[-1] and re.search(r"\w\w|```", line)):
            continue
        if odd := re.search("[^#.]", row):
            raise InputError(
                f"{name}, line {number}: {odd[0]!r} is no part of a layout: write # for a clue, or else ."
            )
        rows.append((number, row))
    return rows


def _row(line: str, has_dots: bool) -> str:
    if has_dots or not re.search(f"[{_SEPARATORS}]", line):
        return re.sub(f'[\\s"\u200b{_SEPARATORS}]', "", line)
    return "".join(entry.strip(' "') or "." for entry in re.split(f"[{_SEPARATORS}]", line))
