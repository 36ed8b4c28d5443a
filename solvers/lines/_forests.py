"""Lines on a grid that close no cycle. In the plane, that means that they cut nothing off from the rim."""

from __future__ import annotations

from typing import cast

from cspuz.clauses import FALSE, PointsReach
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Grid


def acyclic_sides(line: BoolLayer) -> None:
    """The true sides of cells form no cycle."""
    grid = cast(Grid, line.board)
    # The points are the cells, with a border of outside ones.
    height, width = grid.height + 2, grid.width + 2
    across, down = [FALSE] * (height * width), [FALSE] * (height * width)
    for side, literal in zip(grid.sides, line.at(grid.sides).literals):
        (y, x), (other_y, _) = side
        (across if y == other_y else down)[(y + 1) * width + x + 1] = -literal
    _reach_rim(line, height, width, {1: across, width: down})


def acyclic_slants(falling: BoolLayer) -> None:
    """Each cell has one diagonal, from its top left corner where the layer is true. They form no cycle."""
    grid = cast(Grid, falling.board)
    # The points are the vertices: those inside a cycle are joined only to each other.
    height, width = grid.height + 1, grid.width + 1
    down_right: list[int] = []
    for row in grid.rows:
        down_right += (*falling.at(row).literals, FALSE)
    down_left = [FALSE, *[-literal for literal in down_right[:-1]]]
    down_left[::width] = [FALSE] * grid.height
    last_row = [FALSE] * width
    _reach_rim(falling, height, width, {width - 1: down_left + last_row, width + 1: down_right + last_row})


def _reach_rim(layer: BoolLayer, height: int, width: int, links: dict[int, list[int]]) -> None:
    rim = [True] * width + [True, *[False] * (width - 2), True] * (height - 2) + [True] * width
    constraint = PointsReach(links, rim)
    constraint.forbid_strays(layer.solver.formula)
    layer.solver.formula.wholes.append(constraint)
