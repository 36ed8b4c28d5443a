"""The edges of a grid, as two arrays of Booleans."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from cspuz.array import BoolArray1D, BoolArray2D, as_pair
from cspuz.engine.encodings.loops import add_single_loop

if TYPE_CHECKING:
    from cspuz.solver import Solver

__all__ = ["BoolGridFrame", "BoolInnerGridFrame"]


def _edges(solver: Solver, given: BoolArray2D | None, name: str, height: int, width: int) -> BoolArray2D:
    if given is None:
        return solver.bool_array((height, width))
    if given.shape != (height, width):
        raise ValueError(f"{name} needs the shape {(height, width)}, not {given.shape}")
    return given


class BoolGridFrame:
    """All edges of `height` by `width` cells, the outline included.

    `horizontal[y, x]` runs right from the point `(y, x)` and `vertical[y, x]` down. So a loop through the
    centres of h by w cells takes a frame of h - 1 by w - 1.
    """

    def __init__(
        self,
        solver: Solver,
        height: int,
        width: int,
        horizontal: BoolArray2D | None = None,
        vertical: BoolArray2D | None = None,
    ) -> None:
        self.solver = solver
        self.height = height
        self.width = width
        self.horizontal = _edges(solver, horizontal, "horizontal", height + 1, width)
        self.vertical = _edges(solver, vertical, "vertical", height, width + 1)

    def __getitem__(self, position: tuple[int, int]) -> Any:
        """The edge at doubled coordinates, of which just one is odd."""
        y, x = position
        if not (0 <= y <= 2 * self.height and 0 <= x <= 2 * self.width) or y % 2 == x % 2:
            raise IndexError(f"{position} is no edge: in doubled coordinates, one is odd and one even")
        return (self.vertical if y % 2 else self.horizontal)[y // 2, x // 2]

    def __iter__(self) -> Iterator[Any]:
        return chain(self.horizontal, self.vertical)

    def all_edges(self) -> BoolArray1D:
        return BoolArray1D(self)

    def cell_neighbors(self, y: int | tuple[int, int], x: int | None = None) -> BoolArray1D:
        """A cell's top, bottom, left and right edges."""
        y, x = as_pair(y, x)
        if not (0 <= y < self.height and 0 <= x < self.width):
            raise IndexError(f"there is no cell {(y, x)}")
        return self._around(2 * y + 1, 2 * x + 1)

    def vertex_neighbors(self, y: int | tuple[int, int], x: int | None = None) -> BoolArray1D:
        """The edges that a point has: up, down, left, right."""
        y, x = as_pair(y, x)
        if not (0 <= y <= self.height and 0 <= x <= self.width):
            raise IndexError(f"there is no point {(y, x)}")
        return self._around(2 * y, 2 * x)

    def _around(self, y: int, x: int) -> BoolArray1D:
        steps = ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
        return BoolArray1D(
            self[a, b] for a, b in steps if 0 <= a <= 2 * self.height and 0 <= b <= 2 * self.width
        )

    def single_loop(self) -> BoolArray2D:
        """The true edges form one loop, or there are none. Returns which points it visits."""
        solver, stride = self.solver, self.width + 1
        visited = solver.bool_array((self.height + 1, stride))
        ends = [(point, point + 1) for point in range(len(visited.data)) if (point + 1) % stride]
        ends += [(point, point + stride) for point in range(self.height * stride)]
        links = [(a, b, literal) for (a, b), literal in zip(ends, solver.literals(self))]
        add_single_loop(solver.formula, solver.literals(visited), links)
        return visited

    def dual(self) -> BoolInnerGridFrame:
        """The same variables, as the borders between cells that stand where the points are."""
        return BoolInnerGridFrame(
            self.solver, self.height + 1, self.width + 1, self.vertical, self.horizontal
        )


class BoolInnerGridFrame:
    """The borders between cells: `horizontal[y, x]` is below cell `(y, x)`, `vertical[y, x]` right of it."""

    def __init__(
        self,
        solver: Solver,
        height: int,
        width: int,
        horizontal: BoolArray2D | None = None,
        vertical: BoolArray2D | None = None,
    ) -> None:
        self.solver = solver
        self.height = height
        self.width = width
        self.horizontal = _edges(solver, horizontal, "horizontal", height - 1, width)
        self.vertical = _edges(solver, vertical, "vertical", height, width - 1)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.dual())

    def dual(self) -> BoolGridFrame:
        """The same variables, as the links between the cells' centres."""
        return BoolGridFrame(self.solver, self.height - 1, self.width - 1, self.vertical, self.horizontal)
