"""One closed loop, through the centres of cells or along their sides."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import repeat
from typing import cast

from cspuz.clauses import FALSE, TRUE, SingleLoop, add_single_loop, two_colour
from cspuz.vocabulary.layers import BoolLayer, Bools
from urlcodecs.geometry import Cell, Direction, Grid, Vertex

__all__ = ["Loop", "SideLoop", "loop_along_sides", "loop_through_cells", "steps"]

Condition = list[tuple[int, ...]]
"""Clauses that are not required yet. `+` joins two conditions."""


def steps(line: BoolLayer, cell: Cell, direction: Direction, count: int = 1) -> Bools:
    """The first `count` links straight out of a cell; false where they leave the board."""
    (y, x), dy, dx = cell, direction.dy, direction.dx
    if dy + dx < 0:
        edges = [((y + dy * (i + 1), x + dx * (i + 1)), (y + dy * i, x + dx * i)) for i in range(count)]
    else:
        edges = [((y + dy * i, x + dx * i), (y + dy * (i + 1), x + dx * (i + 1))) for i in range(count)]
    return line.at(edges)


class Loop:
    """Views of a loop through cells."""

    def __init__(self, line: BoolLayer, visited: BoolLayer, whole: SingleLoop | None = None) -> None:
        self._whole = whole
        self._arcs: dict[tuple[Cell, Cell], int] = {}
        self.line = line
        self.visited = visited
        self.twice: Collection[Cell] = ()
        """The cells in which four lines may meet."""

    def meets(self, groups: Iterable[Collection[Cell]]) -> None:
        """Require that the loop visits a cell of each group."""
        formula, index = self.line.solver.formula, self.line.board.index
        visited = self.visited.literals
        certain = {cell for cell in visited if visited[cell] == TRUE}
        unmet = list(filter(certain.isdisjoint, groups))
        formula.clauses += [[visited.get(cell, FALSE) for cell in group] for group in unmet]
        if self._whole:
            self._whole.add_landmarks([[index[cell] for cell in group] for group in unmet], formula)

    def straight_in(self, cell: Cell) -> Condition:
        """The loop does not turn in this cell."""
        up, down, left, right = self._exits(cell)
        return [(-up, down), (up, -down), (-left, right), (left, -right)]

    def turning_in(self, cell: Cell) -> Condition:
        """The loop does not go straight through this cell."""
        up, down, left, right = self._exits(cell)
        unvisited = -self.visited.literals.get(cell, FALSE)
        return [(-up, -down), (-left, -right), (unvisited, up, down), (unvisited, left, right)]

    def straight_beside(self, cell: Cell) -> Condition:
        """The loop goes straight through the cells just before and after this one."""
        return [(-near, far) for near, far in self._arms(cell)]

    def turning_beside(self, cell: Cell) -> Condition:
        """The loop, if it goes straight through this cell, turns just before or after it."""
        (a, b), (c, d), (e, f), (g, h) = self._arms(cell)
        return [(-a, -b, -c, -d), (-e, -f, -g, -h)]

    def go_straight(self, cell: Cell) -> None:
        """Require `straight_in`."""
        self.line.solver.formula.clauses += self.straight_in(cell)

    def turn(self, cell: Cell) -> None:
        """Require `turning_in`."""
        self.line.solver.formula.clauses += self.turning_in(cell)

    def go_straight_beside(self, cell: Cell) -> None:
        """Require `straight_beside`."""
        self.line.solver.formula.clauses += self.straight_beside(cell)

    def turn_beside(self, cell: Cell) -> None:
        """Require `turning_beside`."""
        self.line.solver.formula.clauses += self.turning_beside(cell)

    def arc(self, tail: Cell, head: Cell) -> int:
        """Whether the loop steps from one cell to the other, when run with its inside on the left."""
        if (tail, head) not in self._arcs:
            first, second = edge = (tail, head) if tail < head else (head, tail)
            link, (y, x) = self.line.literals[edge], second
            left = self.inside.literals.get(second if first[0] == y else (y, x + 1), FALSE)
            forth, back = self._arcs[edge], self._arcs[second, first] = self.line.solver.formula.news(2)
            self.line.solver.formula.clauses += (
                (-link, forth, back), (-forth, link), (-back, link), (-forth, left), (-back, -left)
            )  # fmt: skip
        return self._arcs[tail, head]

    def _exits(self, cell: Cell) -> Iterable[int]:
        return map(self.line.literals.get, Grid.sides_of(cell), repeat(FALSE))

    def _arms(self, cell: Cell) -> list[tuple[int, int]]:
        """The first two links out of a cell: up, down, left and right."""
        (y, x), link = cell, self.line.literals.get
        up, down, left, right = (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)
        return [
            (link((up, cell), FALSE), link(((y - 2, x), up), FALSE)),
            (link((cell, down), FALSE), link((down, (y + 2, x)), FALSE)),
            (link((left, cell), FALSE), link(((y, x - 2), left), FALSE)),
            (link((cell, right), FALSE), link((right, (y, x + 2)), FALSE)),
        ]

    @cached_property
    def inside(self) -> BoolLayer:
        """Which vertices the loop encloses. An unvisited cell lies where its corners do."""
        grid = cast(Grid, self.line.board)
        # Links to the right part a vertex from the one below it; links down, from the one to its right.
        links = self.line.at(grid.edges).literals
        split = grid.height * (grid.width - 1)
        colours = two_colour(self.line.solver.formula, grid.width - 1, links[split:], links[:split])
        return BoolLayer(self.line.solver, grid, dict(zip([block[3] for block in grid.junctions], colours)))


def loop_through_cells(
    line: BoolLayer, visits: Mapping[Cell, bool] | BoolLayer | None = None, *, allow_empty: bool = False
) -> Loop:
    """The true edges, as links between cell centres, form one loop that uses no cell twice.

    `visits` gives the cells that are known to be on or off the loop, or is a whole layer that says so.
    """
    solver, board = line.solver, line.board
    visited = visits if isinstance(visits, BoolLayer) else BoolLayer.new(solver, board, board.cells, visits)
    index, active = board.index, visited.at(board.cells).literals
    links = [(index[a], index[b], literal) for (a, b), literal in line.literals.items() if literal != FALSE]
    if not allow_empty:
        solver.formula.clauses.append(active)
    width = board.width if isinstance(board, Grid) else 0
    return Loop(line, visited, add_single_loop(solver.formula, active, links, width))


class SideLoop:
    """The true sides form one loop that meets no vertex twice. It has its `line` and `visited` vertices."""

    def __init__(
        self,
        line: BoolLayer,
        visits: Mapping[Vertex, bool] | None = None,
        *,
        made: tuple[BoolLayer, SingleLoop | None] | None = None,
    ) -> None:
        """`visits` gives the vertices that are known to be on or off the loop.

        If the lines are constrained already, `made` gives the visited vertices and that constraint.
        """
        self.line = line
        self.visited, self._whole = made or self._join(visits)
        self._active = list(self.visited.literals.values())
        line.solver.formula.clauses.append(self._active)

    def _join(self, visits: Mapping[Vertex, bool] | None) -> tuple[BoolLayer, SingleLoop | None]:
        solver, grid = self.line.solver, cast(Grid, self.line.board)
        stride = grid.width + 1
        links = [
            (y * stride + x, y * stride + x + (stride if other_y == y else 1), literal)
            for ((other_y, _), (y, x)), literal in self.line.literals.items()
            if literal != FALSE
        ]
        visited = BoolLayer.new(solver, grid, grid.vertices, visits)
        return visited, add_single_loop(solver.formula, list(visited.literals.values()), links, stride)

    def touches(self, cells: Iterable[Cell]) -> None:
        """Require that the loop passes each cell's top left or bottom right corner, as any side does."""
        formula, active, stride = self.line.solver.formula, self._active, self.line.board.width + 1
        corners = [(y * stride + x, (y + 1) * stride + x + 1) for y, x in cells]
        corners = [(a, b) for a, b in corners if active[a] != TRUE != active[b]]
        formula.clauses += [(active[a], active[b]) for a, b in corners]
        if self._whole:
            self._whole.add_landmarks(corners, formula)

    @cached_property
    def inside(self) -> BoolLayer:
        """Which cells the loop encloses."""
        solver, grid = self.line.solver, cast(Grid, self.line.board)
        sides, split = self.line.at(grid.sides).literals, grid.height * (grid.width + 1)
        colours = two_colour(solver.formula, grid.width, sides[:split], sides[split:])
        return BoolLayer(solver, grid, dict(zip(grid.cells, colours)))


def loop_along_sides(line: BoolLayer, *, visits_all: bool = False, touches: Iterable[Cell] = ()) -> SideLoop:
    """The true sides form one loop that meets no vertex twice, and that meets each cell of `touches`.

    To meet a cell it must pass its top left or bottom right corner, as it does by using any of its sides.
    """
    loop = SideLoop(line, dict.fromkeys(cast(Grid, line.board).vertices if visits_all else (), True))
    loop.touches(touches)
    return loop
