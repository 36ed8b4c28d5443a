"""Objects of one cell that keep their distance, or belong to a neighbour."""

from __future__ import annotations

from collections.abc import Iterable

from cspuz.clauses import FALSE
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell


def keep_apart(cells: BoolLayer) -> None:
    """No two true cells of a square grid touch, even at a corner."""
    absent = {cell: -literal for cell, literal in cells.literals.items() if literal != FALSE}
    cells.solver.formula.clauses += [
        (literal, absent[other])
        for (y, x), literal in absent.items()
        for other in ((y, x + 1), (y + 1, x - 1), (y + 1, x), (y + 1, x + 1))
        if other in absent
    ]


def pair_off(cells: BoolLayer, owners: Iterable[Cell]) -> None:
    """The true cells and the owners can be matched one to one, each pair sharing a side."""
    formula, neighbors = cells.solver.formula, cells.board.neighbors
    present = {cell: literal for cell, literal in cells.literals.items() if literal != FALSE}
    suitors: dict[Cell, list[Cell]] = {cell: [] for cell in present}
    choices: dict[Cell, list[int]] = {}
    for owner in owners:
        choices[owner] = []
        for cell in neighbors[owner]:
            if cell in suitors:
                suitors[cell].append(owner)
    for cell, near in suitors.items():
        pairs = [present[cell]] if len(near) == 1 else formula.news(len(near))
        if len(near) != 1:
            formula.exactly([*pairs, -present[cell]], 1)
        for owner, pair in zip(near, pairs):
            choices[owner].append(pair)
    for literals in choices.values():
        formula.exactly(literals, 1)
