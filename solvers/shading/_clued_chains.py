"""Chains whose blocks have one clue each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations

from cspuz.clauses import FALSE, TRUE, Assignment, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shapes import Polyomino
from solvers.shading._chains import Spread
from urlcodecs.geometry import Cell


def touches_another(cells: BoolLayer, block: BoolLayer) -> None:
    """A block of the true cells, as `Blocks` returns it, meets some other block at a corner."""
    formula, members = cells.solver.formula, block.literals
    touchers: defaultdict[Cell, list[int]] = defaultdict(list)
    for (y, x), literal in members.items():
        for corner in ((y - 1, x - 1), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1)):
            if cells.may_be(corner, True):
                touchers[corner].append(literal)
    contacts = formula.news(len(touchers))
    formula.clauses.append(list(contacts))
    for contact, (cell, literals) in zip(contacts, touchers.items()):
        formula.clauses += (
            (-contact, cells.literals[cell]),
            (-contact, -members.get(cell, FALSE)),
            (-contact, *literals),
        )


def unlike_in_chains(blocks: Blocks, clues: Mapping[Cell, int | str]) -> None:
    """No chain has two congruent blocks. For blocks that have `one_clue_each`, of the size that it gives."""
    formula, sides, corners = (
        blocks.formula,
        lattice_of(blocks.cells),
        lattice_of(blocks.cells, diagonal=True),
    )
    stride, anchors = sides.stride, sides.mask(clues)
    spreads: dict[int, Spread] = {}

    @cache
    def is_shaped(point: int, shape: Polyomino) -> int:
        """A literal that holds if the clue's block has the shape. With a given size, its cells suffice."""
        y, x = cell = divmod(point, stride)
        sized, literal = clues[cell] == len(shape), blocks.cells.literals.get
        if sized and len(shape) <= 2:
            return TRUE
        shaped = formula.new()
        for turned in shape.orientations():
            for dy, dx in turned.cells:
                top, left = y - dy, x - dx
                lacking = [-literal(other, FALSE) for other in turned.at(top, left)]
                if TRUE not in lacking:
                    beyond = [] if sized else [literal((top + v, left + u), FALSE) for v, u in turned.halo]
                    formula.clauses.append([shaped, *lacking, *beyond])
        return shaped

    def rule(true: Assignment) -> None:
        for chain in corners.parts(sides.where(true)):
            alike = defaultdict(list)
            members = [block for block in sides.parts(chain) if (block & anchors).bit_count() == 1]
            sizes = list(map(int.bit_count, members))
            for block, size in zip(members, sizes):
                if sizes.count(size) > 1:
                    shape = Polyomino([divmod(point, stride) for point in indices(block)]).canonical()
                    alike[shape].append((block & anchors).bit_length() - 1)
            for shape, points in alike.items():
                for a, b in combinations(sorted(points), 2):
                    if a not in spreads:
                        spreads[a] = Spread(formula, corners, a, TRUE)
                    spreads[a].extend(chain)
                    formula.clauses.append(
                        (-spreads[a].reached[b], -is_shaped(a, shape), -is_shaped(b, shape))
                    )

    formula.rules.append(rule)
