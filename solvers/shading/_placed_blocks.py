"""Blocks of a few cells, with a variable for each place where one could lie."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.shapes import Polyomino


def place_blocks(cells: BoolLayer, shapes: Iterable[Polyomino]) -> tuple[Placements, list[Polyomino]]:
    """Every block of true cells is one of the shapes, turned at will. Also gives each place's shape."""
    board, formula, literals = cells.board, cells.solver.formula, cells.literals
    possible = {cell for cell, literal in literals.items() if literal != FALSE}
    certain = {cell for cell, literal in literals.items() if literal == TRUE}
    places, kinds = [], []
    for shape in shapes:
        for turned in shape.orientations():
            for top, left in product(
                range(board.height - turned.height + 1), range(board.width - turned.width + 1)
            ):
                if possible.issuperset(place := turned.at(top, left)) and not (
                    certain and any((top + y, left + x) in certain for y, x in turned.halo)
                ):
                    places.append(place)
                    kinds.append(shape)
    placements = Placements(cells.solver, board, places)
    placements.cover(cells)
    over = {cell: set(placements.covering(cell).literals) for cell in possible}
    formula.clauses += [
        (-literals[a], -literals[b], *sorted(over[a] & over[b]))
        for a, b in board.edges
        if a in over and b in over
    ]
    return placements, kinds
