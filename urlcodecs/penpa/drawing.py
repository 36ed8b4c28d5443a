"""What a link holds, as plain values, and how Penpa+ numbers its points."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

Spot = tuple[int, int]
"""`(y, x)` in half cells. The board's top left corner is (0, 0), and the centre of that cell (1, 1)."""

PARTS = ("top left", "top right", "bottom left", "bottom right", "up", "right", "left", "down")
"""Where small text stands in a cell."""
STROKES = ("line", "lineE", "deletelineE", "wall", "cage", "freeline", "freelineE")
PATHS = ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon", "killercages")
HISTORY = ("command_redo", "command_undo", "command_replay")
ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
"""In the rules. Other text escapes only the comma."""

_FROM_CENTRE = ((0, 0), (1, 1), (1, 0), (0, 1))
_HIDDEN_RINGS = 2


class Mark(NamedTuple):
    layer: str
    """Its name in Penpa+."""
    spot: Spot
    value: Any
    """As in the link, with tuples for lists."""
    end: Spot | None = None
    """The other end of a stroke."""
    part: str | None = None
    """For small text, one of `PARTS`."""


class Drawing(NamedTuple):
    height: int
    width: int
    problem: Sequence[Mark]
    solving: Sequence[Mark] = ()
    """The solver's marks."""
    missing: Collection[Spot] = ()
    """The centres of the cells that were deleted from the board."""
    grid: str = "solid"
    """`solid`, `dashed`, or `dots` for no lines."""
    framed: bool = True
    title: str = ""
    rules: str = ""
    tags: Sequence[str] = ()
    author: str = ""


class Canvas(NamedTuple):
    """The area in which points are numbered, margins included, and where the board starts in it."""

    height: int
    width: int
    top: int = 0
    left: int = 0

    @property
    def _row(self) -> int:
        return self.width + 2 * _HIDDEN_RINGS

    @property
    def _area(self) -> int:
        return self._row * (self.height + 2 * _HIDDEN_RINGS)

    def locate(self, point: int) -> tuple[Spot, str | None]:
        """A point's spot and part. Raises `ValueError` if there is no such point."""
        kind, index = divmod(point, self._area)
        if not 0 <= kind < 12:
            raise ValueError(point)
        part, (dy, dx) = None, _FROM_CENTRE[kind if kind < 4 else 0]
        if kind >= 4:
            index, quarter = divmod(point % (4 * self._area), 4)
            part = PARTS[quarter + 4 * (kind >= 8)]
        row, column = divmod(index, self._row)
        y, x = row - _HIDDEN_RINGS - self.top, column - _HIDDEN_RINGS - self.left
        return (2 * y + 1 + dy, 2 * x + 1 + dx), part

    def point(self, spot: Spot, part: str | None = None) -> int:
        (y, dy), (x, dx) = divmod(spot[0] - 1, 2), divmod(spot[1] - 1, 2)
        index = (y + self.top + _HIDDEN_RINGS) * self._row + x + self.left + _HIDDEN_RINGS
        if part is None:
            return _FROM_CENTRE.index((dy, dx)) * self._area + index
        group, quarter = divmod(PARTS.index(part), 4)
        return 4 * (group + 1) * self._area + 4 * index + quarter


def spot_name(spot: Spot) -> str:
    """In words, to follow "at". Rows and columns before the first count down from 0."""
    y, x = spot
    cell = f"R{y // 2 + 1}C{x // 2 + 1}"
    side = {(0, 0): "top left corner", (0, 1): "top", (1, 0): "left"}.get((y % 2, x % 2))
    return f"the {side} of {cell}" if side else cell
