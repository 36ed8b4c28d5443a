"""What plain reasoning settles of a shading before any variable is made. A set of cells is one integer."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress

from cspuz.clauses import flags
from cspuz.genre import Model
from cspuz.limits import checkpoint
from urlcodecs.geometry import Cell, Grid


class Settled:
    """The cells that are shaded in every answer, and those that are in none.

    The cell `(y, x)` is bit `y * stride + x`, as on the `Lattice` of a whole layer.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        stride = self.stride = grid.width + 1
        self.top_row = (1 << grid.width) - 1
        self.left_column = ((1 << stride * grid.height) - 1) // ((1 << stride) - 1)
        board = self.board = self.top_row * self.left_column
        self.rim = board & ~(board << 1 & board >> 1 & board << stride & board >> stride)
        self.shaded = self.unshaded = 0

    def bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.stride + cell[1]

    def beside(self, cells: int) -> int:
        """The cells that share a side with one of these."""
        return (cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.board

    def follow(self, m: Model, *steps: Callable[[], object]) -> None:
        """Take the steps until none adds a cell, and tell the model. Each waits for those before it."""
        waiting = list(steps)
        while waiting and not self.shaded & self.unshaded:
            checkpoint()
            before = self.shaded + self.unshaded
            waiting.pop(0)()
            if before != self.shaded + self.unshaded:
                waiting = list(steps)
        if self.shaded & self.unshaded:
            m.ensure(False)
        points = [cell for row in self._grid.rows for cell in (*row, None)]
        known = dict.fromkeys(compress(points, flags(self.unshaded)), False)
        m.know("shaded", known | dict.fromkeys(compress(points, flags(self.shaded)), True))
