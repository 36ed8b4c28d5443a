"""Clues that count along a ray to the frame."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Direction, Grid


def count_ahead(
    layer: BoolLayer, arrows: Iterable[tuple[Cell, Direction, int]], *, links: bool = False
) -> None:
    """For each `(cell, direction, count)`, that many of the cells from there to the frame are true.

    With `links` it is the edges between those cells that count. The arrow's own cell is left out.
    """
    grid, formula = cast(Grid, layer.board), layer.solver.formula
    rays = [(grid.ray(cell, direction), direction, count) for cell, direction, count in arrows]
    # An arrow behind another one only counts up to it, which makes both counts short and tight.
    counted: dict[tuple[tuple[Cell, ...], Direction], tuple[int, int]] = {}
    for ray, direction, count in sorted(rays, key=lambda arrow: len(arrow[0])):
        items = list(map(direction.edge, ray[:-1])) if links else ray
        known_items, known_count = counted.get((ray[-1:], direction), (0, 0))
        counted[ray[-1:], direction] = len(items), count
        if count < known_count:
            formula.clauses.append(())
        else:
            formula.exactly(layer.at(items[: len(items) - known_items]).literals, count - known_count)
