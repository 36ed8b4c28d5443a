"""Tawamurenga, and its wall of bricks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from urlcodecs.errors import InputError, quoted
from urlcodecs.format import Format
from urlcodecs.geometry import Board, Cell, Point
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading
from urlcodecs.sizes import Size, read_count, require_small_enough

_JUTS_RIGHT, _JUTS_LEFT = 1, 2
_MIRRORED = (0, 2, 1, 3)
_OUTLINE = ((-0.5, -0.5), (0, -0.5), (0.5, -0.5), (0.5, 0.5), (0, 0.5), (-0.5, 0.5))


class Bricks(Board):
    """Rows of bricks, `width` in the first. A cell is `(row, u)` with `u` in half bricks.

    Every second row ends half a brick short of the first at both ends (`shape` 0), or juts out on the right
    (1), on the left (2) or on both sides (3).
    """

    def __init__(self, height: int, width: int, shape: int) -> None:
        self.height, self.width, self.shape = height, width, shape

    @property
    def size(self) -> tuple[int, ...]:
        return self.height, self.width, self.shape

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        first = 1 if self.shape & _JUTS_LEFT and self.height > 1 else 0
        end = first + 2 * self.width
        columns = range(first, end, 2), range(1 - first, end if self.shape & _JUTS_RIGHT else end - 2, 2)
        return tuple(tuple((y, u) for u in columns[y % 2]) for y in range(self.height))

    def beyond(self, cell: Cell) -> Sequence[Cell]:
        y, u = cell
        return (y - 1, u - 1), (y - 1, u + 1), (y, u + 2), (y + 1, u + 1), (y + 1, u - 1), (y, u - 2)

    def corners(self, cell: Cell) -> Sequence[Point]:
        return _OUTLINE

    def centre(self, row: float, column: float) -> Point:
        return (column + 1) / 2, row + 0.5

    def resized(self, height: int, width: int) -> Sequence[Board]:
        return [Bricks(height, width, shape) for shape in (0, 1, 2, 3) if shape or width > 1]

    def turned(self, flip_y: bool, flip_x: bool, transpose: bool) -> Board | None:
        """Bricks rest on those below, so a wall can only be mirrored left to right."""
        if flip_y or transpose:
            return None
        return Bricks(self.height, self.width, _MIRRORED[self.shape]) if flip_x else self


class _WallSize(Size):
    url_fields = ("width", "height", "shape")
    file_fields = ("height", "width", "shape")

    def read(self, fields: Mapping[str, str]) -> Board:
        width, height = read_count(fields["width"], "width"), read_count(fields["height"], "height")
        require_small_enough(height, width)
        if (shape := fields["shape"]) not in ("0", "1", "2", "3"):
            raise InputError(f"the shape of a brick wall is 0, 1, 2 or 3, not {quoted(shape)}")
        if shape == "0" and width == 1 and height > 1:
            raise InputError("a brick wall of shape 0 and width 1 has rows with no brick: make it wider")
        return Bricks(height, width, int(shape))

    def write(self, board: Board) -> Mapping[str, object]:
        return {**super().write(board), "shape": board.shape if isinstance(board, Bricks) else 1}


FORMAT = Format(
    "tawa",
    url=UrlFormat("tawa", number10(), size=_WallSize()),
    file=FileFormat("tawa", numbers_and_shading(), size=_WallSize()),
    layers=("number",),
)
