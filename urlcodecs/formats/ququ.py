"""Ququ, and its board of squares that are cut into four triangles each."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from urlcodecs.format import Format
from urlcodecs.geometry import Board, Cell, Point
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading
from urlcodecs.sizes import Size, read_count, require_small_enough

# In pictures, a square is so large that a number fits into the circle inside a triangle.
_HALF_SIDE = 1.0
_OFFSET = 0.6
"""How far the middle of a triangle lies from that of its square."""


def _position(index: int) -> float:
    square, part = divmod(index, 3)
    return (2 * square + 1) * _HALF_SIDE + (part - 1) * _OFFSET


def _between(index: float) -> float:
    below = int(index // 1)
    return _position(below) + (index - below) * (_position(below + 1) - _position(below))


def _outwards(cell: Cell) -> tuple[int, int]:
    return cell[0] % 3 - 1, cell[1] % 3 - 1


class Triangles(Board):
    """`height` by `width` squares. Each spans three rows and columns, with a triangle amid each side."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width

    @property
    def size(self) -> tuple[int, ...]:
        return self.height, self.width

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(
            tuple((y, x) for x in range(3 * self.width) if (y % 3 == 1) != (x % 3 == 1))
            for y in range(3 * self.height)
        )

    def beyond(self, cell: Cell) -> Sequence[Cell]:
        (y, x), (dy, dx) = cell, _outwards(cell)
        return (y + dy, x + dx), (y - dy + dx, x - dx - dy), (y - dy - dx, x - dx + dy)

    def corners(self, cell: Cell) -> Sequence[Point]:
        dy, dx = _outwards(cell)
        from_square = ((dx + dy, dy - dx), (dx - dy, dy + dx), (0, 0))
        return [(x * _HALF_SIDE - dx * _OFFSET, y * _HALF_SIDE - dy * _OFFSET) for x, y in from_square]

    def centre(self, row: float, column: float) -> Point:
        return _between(column), _between(row)

    def resized(self, height: int, width: int) -> Sequence[Board]:
        return [Triangles(height, width)]

    def turned(self, flip_y: bool, flip_x: bool, transpose: bool) -> Board | None:
        return Triangles(self.width, self.height) if transpose else self


class _SquaresSize(Size):
    def read(self, fields: Mapping[str, str]) -> Board:
        width, height = read_count(fields["width"], "width"), read_count(fields["height"], "height")
        require_small_enough(2 * height, 2 * width)
        return Triangles(height, width)


def _square_by_square(board: Board, clues: slots.Clues) -> Sequence[Cell]:
    return sorted(board.cells, key=lambda cell: (cell[0] // 3, cell[1] // 3))


FORMAT = Format(
    "ququ",
    url=UrlFormat("ququ", number16(over=_square_by_square), size=_SquaresSize()),
    file=FileFormat("ququ", cell_numbers(), shading(), size=_SquaresSize()),
    layers=("number",),
)
