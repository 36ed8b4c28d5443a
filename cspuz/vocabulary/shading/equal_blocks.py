"""Blocks that all have one size."""

from __future__ import annotations

from cspuz.clauses import Assignment, Thresholds, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks


class Tuning(Thresholds):
    # Blocks of up to this size are encoded at every cell at once, and larger ones where a candidate errs.
    eagerly_sized_block = 3


def size_every_block(cells: BoolLayer, size: int) -> None:
    """Every block of true cells has that many."""
    blocks, lattice = Blocks(cells), lattice_of(cells)

    def correct(true: Assignment) -> None:
        for block in lattice.parts(lattice.where(true)):
            if block.bit_count() != size:
                points = indices(block & lattice.certain or block)
                blocks.holding(divmod(points[len(points) // 2], lattice.stride), size)

    if size == 1 or size <= Tuning.eagerly_sized_block:
        for cell in cells.literals:
            blocks.holding(cell, size)
    else:
        cells.solver.formula.rules.append(correct)
        for cell, literal in cells.literals.items():
            cells.solver.formula.clauses.append((-literal, *cells.at(cells.board.neighbors[cell]).literals))
