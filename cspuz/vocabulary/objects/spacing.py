"""Objects of one cell that keep their distance, or belong to a neighbour."""

from __future__ import annotations

from cspuz.clauses import FALSE
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import forbid


def keep_apart(cells: BoolLayer) -> None:
    """No two true cells of a square grid touch, even at a corner."""
    if len(cells.literals) == len(cells.board.cells) and FALSE not in cells.literals.values():
        forbid(cells, "##", "#/#", "#?/?#", "?#/#?")
        return
    absent = {cell: -literal for cell, literal in cells.literals.items() if literal != FALSE}
    cells.solver.formula.clauses += [
        (literal, absent[other])
        for (y, x), literal in absent.items()
        for other in ((y, x + 1), (y + 1, x - 1), (y + 1, x), (y + 1, x + 1))
        if other in absent
    ]
