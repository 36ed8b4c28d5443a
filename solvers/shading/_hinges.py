"""Blocks that fold onto themselves about a straight stretch of wall."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import cast

from cspuz.clauses import FALSE, Assignment, add_cut, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Edge, Grid


class _Hinge:
    """One longest straight stretch of wall, with a variable for each pair of cells that mirror each other.

    Only cells that both sides reach without crossing a wall get one, which keeps a hinge within two rooms.
    """

    def __init__(
        self, cells: BoolLayer, beside: Mapping[Cell, Sequence[Cell]], stretch: Sequence[Edge]
    ) -> None:
        formula, (near, far) = cells.solver.formula, stretch[0]
        axis = 0 if near[0] != far[0] else 1
        self.joints = [cell for cell, _ in stretch]
        mirror = dict(stretch)
        half = list(self.joints)
        for cell in half:
            for y, x in beside[cell]:
                image = (2 * near[0] + 1 - y, x) if axis == 0 else (y, 2 * near[1] + 1 - x)
                if (y, x) not in mirror and (y, x)[axis] < near[axis] and image in beside[mirror[cell]]:
                    mirror[y, x] = image
                    half.append((y, x))
        self.own = dict(zip(half, formula.news(len(half))))
        self.own |= {mirror[cell]: self.own[cell] for cell in half}
        """Whether a cell's block has this hinge."""
        for cell, own in self.own.items():
            for other in cells.board.neighbors[cell]:
                if mirror.get(min(cell, other)) != max(cell, other):
                    joined = self.own.get(other, FALSE) if other in beside[cell] else FALSE
                    formula.clauses.append((-own, -cells.literals[other], joined))
        formula.clauses += [
            (-self.own[cell], *[self.own.get(other, FALSE) for other in beside[cell]])
            for cell in half[len(stretch) :]
        ]


def _straight_stretches(grid: Grid, walls: Container[Edge]) -> Iterator[list[Edge]]:
    for lines in (grid.rows, grid.columns):
        for before, after in pairwise(lines):
            yield from (
                list(run) for walled, run in groupby(zip(before, after), walls.__contains__) if walled
            )


def hinge_blocks(cells: BoolLayer, walls: Container[Edge], beside: Mapping[Cell, Sequence[Cell]]) -> None:
    """One unbroken stretch of wall cuts each block into mirror images. `beside` has the open neighbours."""
    formula, lattice = cells.solver.formula, lattice_of(cells)
    hinges_at = defaultdict(list)
    for stretch in _straight_stretches(cast(Grid, cells.board), walls):
        hinge = _Hinge(cells, beside, stretch)
        for cell in hinge.own:
            hinges_at[cell].append(hinge)
    for cell, literal in cells.literals.items():
        formula.exactly([-literal, *[hinge.own[cell] for hinge in hinges_at[cell]]], 1)

    def join_at_hinges(true: Assignment) -> None:
        for part in lattice.parts(lattice.where(true)):
            block = [divmod(point, lattice.stride) for point in indices(part)]
            hinge = next(hinge for hinge in hinges_at[block[0]] if hinge.own[block[0]] in true)
            own = sorted({hinge.own[cell] for cell in block})
            met = [place for place, joint in enumerate(hinge.joints) if joint in block]
            if not met:
                rim = {hinge.own.get(other, FALSE) for cell in block for other in beside[cell]}
                add_cut(formula, own, sorted(rim.difference(own)))
            for place in sorted(set(range(met[0], met[-1])).difference(met)) if met else ():
                formula.clauses.append([hinge.own[hinge.joints[place]], *[-literal for literal in own]])

    formula.rules.append(join_at_hinges)
