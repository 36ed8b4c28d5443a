"""Blocks that form one ring by their corners."""

from __future__ import annotations

from itertools import product

from cspuz.clauses import FALSE, TRUE, Assignment, Hunch, indices
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Grid


class Ring:
    """Each block of true cells meets just two others at corners, and all hang together that way.

    Two blocks may meet at several corners, so corners can be counted only while all blocks are rectangles.
    Other candidates are cut off one fault at a time.
    """

    def __init__(self, cells: BoolLayer, grid: Grid) -> None:
        self._formula = formula = cells.solver.formula
        self._sides, self._corners = lattice_of(cells), lattice_of(cells, diagonal=True)
        connected(cells, diagonal=True)
        contacts: list[int] = []
        notches: list[int] = []
        for junction in grid.junctions:
            a, b, c, d = cells.at(junction).literals
            for p, q, r, s in ((a, d, b, c), (b, c, a, d)):
                contacts.append(formula.all_of((p, q, -r, -s)))
                notches += (formula.all_of((p, q, r, -s)), formula.all_of((p, q, -r, s)))
        formula.at_least(contacts, 3)
        notched = formula.any_of(notches)
        self._count_corners(cells, grid, notched)
        if abs(notched) != TRUE:
            formula.hunches.append(Hunch(-notched))
        formula.rules.append(self._cut)

    def _count_corners(self, cells: BoolLayer, grid: Grid, unless: int) -> None:
        """Every cell of a rectangle knows which of its corners meet another."""
        formula, clauses, literal = self._formula, self._formula.clauses, cells.literals.get
        meets = {cell: formula.news(4) for cell in grid.cells}
        for (y, x), own in meets.items():
            excuse = (unless, -literal((y, x), FALSE))
            formula.exactly(list(own), 2)
            for corner, (dy, dx) in enumerate(product((-1, 1), repeat=2)):
                sides = (y + dy, x), (y, x + dx)
                inner, met = (*excuse, *cells.at(sides).literals), literal((y + dy, x + dx), FALSE)
                clauses += ((*inner, -own[corner], met), (*inner, own[corner], -met))
                for side in filter(meets.__contains__, sides):
                    parted, same = (*excuse, -literal(side, FALSE)), meets[side][corner]
                    clauses += ((*parted, -own[corner], same), (*parted, own[corner], -same))

    def _cut(self, true: Assignment) -> None:
        sides = self._sides
        blocks = sides.parts(sides.where(true))
        for block in blocks:
            around = self._corners.grow(block) & sides.possible & ~block
            others = sorted((other for other in blocks if other & around), key=int.bit_count)
            if len(others) < 2:
                # The block keeps its outline, and what it meets stays in one piece.
                met = sum(others)
                self._forbid(block | self._joining(met & around, met), around & ~met)
            elif len(others) > 2:
                # The block still meets three, and all but the largest of the four keep their outlines.
                others = others[:3]
                touched = [1 << indices(other & around)[0] for other in others]
                corners = sum({1 << indices(self._corners.grow(cell) & block)[0] for cell in touched})
                outlines = 0
                for closed in sorted([block, *others], key=int.bit_count)[:3]:
                    outlines |= sides.grow(closed) & sides.possible & ~closed
                self._forbid(self._joining(corners, block) | sum(touched), outlines)

    def _joining(self, ends: int, block: int) -> int:
        """Cells of the block that join the ends, by short ways."""
        grow, tree = self._sides.grow, ends & -ends
        while ends & ~tree:
            waves = [tree]
            while not waves[-1] & ends & ~tree:
                waves.append(grow(waves[-1]) & block)
            step = waves.pop() & ends & ~tree
            for wave in reversed(waves):
                tree |= (step := step & -step)
                step = grow(step) & wave
        return tree

    def _forbid(self, true: int, false: int) -> None:
        self._formula.clauses.append([*[-own for own in self._sides.at(true)], *self._sides.at(false)])
