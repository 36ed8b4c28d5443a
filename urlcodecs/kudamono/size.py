"""The `W` and `H` parameters: a board's shape and size."""

from __future__ import annotations

import re
from functools import lru_cache

from urlcodecs.errors import InputError
from urlcodecs.geometry import Board, Grid, HexBoard
from urlcodecs.kudamono.query import excerpt, without_space
from urlcodecs.puzzle import MAX_CELLS

_SIZE = re.compile(r"[0-9]{1,12}(?:x[0-9]{1,12}){0,2}")
# Small boards share their tables between puzzles, as grids do.
_SHARED_HEXAGONS = 1000
_shared_hex_board = lru_cache(maxsize=16)(HexBoard)


def read_size(width: str | None, height: str | None) -> Board:
    """The board of `W=5x4`, of `W=3x4x5`, or of the old `W=4&H=3`, whose numbers are one too low."""
    if width is None:
        raise InputError("the Kudamono URL has no size (W=)")
    sides = _numbers("W", width)
    if height is not None:
        sides += _numbers("H", height)
        if len(sides) != 2:
            raise InputError("H= belongs to the old size form, in which W= and H= are one number each")
        sides = [side + 1 for side in sides]
    if len(sides) == 1:
        raise InputError(f"W={sides[0]} without H= is an early size form that is not supported")
    cells = _checked_cell_count(sides)
    if len(sides) == 2:
        return Grid.of(sides[1], sides[0])
    return _shared_hex_board(*sides) if cells <= _SHARED_HEXAGONS else HexBoard(*sides)


def write_size(board: Board) -> str:
    sides = list(board.size) if isinstance(board, HexBoard) else [board.width, board.height]
    _checked_cell_count(sides)
    return "x".join(map(str, sides))


def _numbers(key: str, text: str) -> list[int]:
    text = without_space(text)
    if not _SIZE.fullmatch(text):
        raise InputError(f"{key}={excerpt(text)} is not a board size")
    return [int(number) for number in text.split("x")]


def _checked_cell_count(sides: list[int]) -> int:
    if min(sides) < 1:
        raise InputError("the board has no cells")
    a, b, *hexagonal = sides
    cells = a * b
    if hexagonal:
        cells += (a + b - 1) * (hexagonal[0] - 1)
    if cells > MAX_CELLS:
        raise InputError(f"the board has {cells:,} cells; the limit is {MAX_CELLS:,}")
    return cells
