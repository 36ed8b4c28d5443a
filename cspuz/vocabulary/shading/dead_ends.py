"""The true cells of a square grid that have just one true neighbour."""

from __future__ import annotations

from collections.abc import Collection

from cspuz.clauses import FALSE
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell


def dead_ends(cells: BoolLayer, ends: Collection[Cell], *, allow_lone: bool = False) -> None:
    """The `ends` are true with one true neighbour. Other true cells have more or, with `allow_lone`, none."""
    formula, lattice = cells.solver.formula, lattice_of(cells)
    for end in ends:
        formula.clauses.append((cells.literals.get(end, FALSE),))
        formula.exactly(cells.at(cells.board.neighbors[end]).literals, 1)
    others = lattice.possible & ~lattice.mask(end for end in ends if end in cells)
    for step in lattice.steps:
        rest = [other for other in lattice.steps if other != step]
        formula.clauses += lattice.everywhere([0, step] if allow_lone else [0], rest, others)
