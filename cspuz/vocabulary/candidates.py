"""What each cell may hold, from sets of cells that are masks with a spare bit after each row."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import compress
from typing import TypeVar

from cspuz.clauses import flags
from urlcodecs.geometry import Cell, Grid

_Value = TypeVar("_Value")


def candidates_by_cell(grid: Grid, may_hold: Mapping[_Value, int]) -> dict[Cell, tuple[_Value, ...]]:
    """From the cells that may hold each value."""
    on_board = (b"\1" * grid.width + b"\0") * grid.height
    columns = [compress(flags(cells | 1 << len(on_board)), on_board) for cells in may_hold.values()]
    values = cache(lambda *held: tuple(compress(may_hold, held)))
    return dict(zip(grid.cells, map(values, *columns)))
