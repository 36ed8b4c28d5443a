"""One closed loop, through the centres of cells or along their sides."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, cast

from cspuz.engine.formula import FALSE, TRUE
from cspuz.engine.graphs import Link
from cspuz.engine.loops import add_single_loop
from cspuz.expr import BoolExpr
from cspuz.vocabulary.layers import BoolLayer, Bools
from urlcodecs.geometry import Cell, Direction, Grid

__all__ = ["Loop", "loop_along_sides", "loop_through_cells", "steps"]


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

    def __init__(self, line: BoolLayer, visited: BoolLayer) -> None:
        self.line = line
        self.visited = visited

    def leaves(self, cell: Cell, direction: Direction) -> BoolExpr:
        return self.line[direction.edge(cell)]

    def meets(self, groups: Iterable[Iterable[Cell]]) -> None:
        """Require that the loop visits a cell of each group."""
        literal = self.visited.literals.__getitem__
        self.line.solver._formula.clauses += [list(map(literal, group)) for group in groups]

    def go_straight(self, cell: Cell) -> None:
        """Require that the loop does not turn in this cell."""
        up, down, left, right = self.line.at(Grid.sides_of(cell)).literals
        self.line.solver._formula.clauses += ((-up, down), (up, -down), (-left, right), (left, -right))

    def turn(self, cell: Cell) -> None:
        """Require that the loop does not go straight through this cell."""
        up, down, left, right = self.line.at(Grid.sides_of(cell)).literals
        unvisited = -self.visited.literals[cell]
        self.line.solver._formula.clauses += (
            (-up, -down), (-left, -right), (unvisited, up, down), (unvisited, left, right)
        )  # fmt: skip

    @cached_property
    def inside(self) -> BoolLayer:
        """Which vertices the loop encloses. An unvisited cell lies where its corners do.

        Asking for it also tells the solver that lines cross every cut an even number of times.
        """
        grid = cast(Grid, self.line.board)
        inner = [block[3] for block in grid.junctions]
        return _two_colour(
            self.line, inner, zip(map(Grid.ends, self.line.literals), self.line.literals.values())
        )


def loop_through_cells(
    line: BoolLayer, visits: Mapping[Cell, bool] | BoolLayer | None = None, *, allow_empty: bool = False
) -> Loop:
    """The true edges, as links between cell centres, form one loop that uses no cell twice.

    `visits` gives the cells that are known to be on or off the loop, or is a whole layer that says so.
    """
    solver, board = line.solver, line.board
    visited = visits if isinstance(visits, BoolLayer) else BoolLayer.new(solver, board, board.cells, visits)
    index = board.index
    links = [(index[a], index[b], literal) for (a, b), literal in line.literals.items() if literal != FALSE]
    _add_loop(line, visited.at(board.cells).literals, links, allow_empty)
    return Loop(line, visited)


def loop_along_sides(line: BoolLayer, *, visits_all: bool = False) -> BoolLayer:
    """The true sides form one loop that meets no vertex twice. Returns the cells that it encloses."""
    grid = cast(Grid, line.board)
    stride = grid.width + 1
    links = [
        (y * stride + x, y * stride + x + (stride if other_y == y else 1), literal)
        for ((other_y, _), (y, x)), literal in line.literals.items()
        if literal != FALSE
    ]
    count = stride * (grid.height + 1)
    _add_loop(line, [TRUE] * count if visits_all else list(line.solver._formula.news(count)), links, False)
    return _two_colour(line, grid.cells, line.literals.items())


def _add_loop(line: BoolLayer, visited: list[int], links: list[Link], allow_empty: bool) -> None:
    formula = line.solver._formula
    add_single_loop(formula, visited, links)
    if not allow_empty:
        formula.clauses.append(visited)


def _two_colour(line: BoolLayer, faces: Any, crossings: Iterable[tuple[tuple[Any, Any], int]]) -> BoolLayer:
    """Colour the faces so that just the true crossings change colour. All other faces are outside."""
    inside = BoolLayer.new(line.solver, line.board, faces)
    colour, clauses = inside.literals.get, line.solver._formula.clauses
    for (first, second), crossed in crossings:
        a, b = colour(first, FALSE), colour(second, FALSE)
        clauses += ((-a, -b, -crossed), (a, b, -crossed), (a, -b, crossed), (-a, b, crossed))
    return inside
