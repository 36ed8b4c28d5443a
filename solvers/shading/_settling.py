"""What plain reasoning settles of a shading before any variable is made. A set of cells is one integer."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress, product, repeat

from cspuz.clauses import FALSE, TRUE, CellSets, flags, whole_grid
from cspuz.genre import Model
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid


class Settled(CellSets):
    """The cells that are shaded in every answer, and those that are in none.

    The cell `(y, x)` is bit `y * stride + x`, as on the `Lattice` of a whole layer.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        stride = self.stride = grid.width + 1
        board = self.board = whole_grid(grid.height, grid.width)
        self.rim = board & ~(board << 1 & board >> 1 & board << stride & board >> stride)
        self.shaded = self.unshaded = 0
        self._trunks = [board, board]
        """By colour: the board, less the dead ends that `_joined` has pruned."""

    @property
    def free(self) -> int:
        return self.board & ~(self.shaded | self.unshaded)

    def bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.stride + cell[1]

    def cornered(self, sides: int, opposite: int) -> int:
        """The cells of a 2x2 square whose two neighbours in it, and whose opposite cell, are among these."""
        left, right, down = sides << 1, sides >> 1, self.stride
        from_left, from_right = sides & opposite << 1, sides & opposite >> 1
        found = left & (from_left << down | from_left >> down) | right & (
            from_right << down | from_right >> down
        )
        return found & self.board

    def thin_shaded(self) -> None:
        """No 2x2 square is wholly shaded."""
        self.unshaded |= self.cornered(self.shaded, self.shaded)

    def thin_unshaded(self) -> None:
        self.shaded |= self.cornered(self.unshaded, self.unshaded)

    def join_shaded(self) -> None:
        """The shaded cells are connected."""
        self.shaded, self.unshaded = self._joined(True, self.shaded, self.unshaded)

    def join_unshaded(self) -> None:
        self.unshaded, self.shaded = self._joined(False, self.unshaded, self.shaded)

    def _joined(self, colour: bool, own: int, other: int) -> tuple[int, int]:
        """Dead ends are pruned from where the colour may be, which leaves the rest of it connected.

        So one that has the colour passes it on. Failing that, what is out of reach has the other,
        which is a contradiction if the colour is in pieces.
        """
        trunk, down, before = self._trunks[colour] & ~other, self.stride, own
        while (sure := own & trunk) & sure - 1:
            left, right, above, below = trunk << 1, trunk >> 1, trunk << down, trunk >> down
            ends = trunk & ~((left | right) & (above | below) | left & right | above & below)
            if not (ends := ends & self.grow(sure)):
                break
            own |= self.beside(ends & sure) & trunk
            trunk ^= ends
        self._trunks[colour] = trunk
        if own and own == before:
            other = self.board ^ self.flood(own & -own, self.board ^ other)
        return own, other

    def follow(self, m: Model, *steps: Callable[[], object]) -> None:
        """Make the shading of what the steps settle."""
        m.define("shaded", self.layer(m, *steps))

    def layer(self, m: Model, *steps: Callable[[], object]) -> BoolLayer:
        """Take the steps until none adds a cell, each waiting for those before it. Returns the shading."""
        while not self.shaded & self.unshaded:
            checkpoint()
            before = self.shaded + self.unshaded
            for step in steps:
                step()
                if before != self.shaded + self.unshaded:
                    break
            else:
                break
        else:
            m.ensure(False)
        free, points = self.free, list(product(range(self._grid.height), range(self.stride)))
        literals = dict.fromkeys(self._grid.cells, FALSE)
        literals.update(zip(compress(points, flags(self.shaded)), repeat(TRUE)))
        literals.update(zip(compress(points, flags(free)), m.formula.news(free.bit_count())))
        return BoolLayer(m, self._grid, literals)
