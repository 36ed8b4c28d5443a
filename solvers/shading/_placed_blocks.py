"""Blocks of a few cells, with a variable for each place where one could lie."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from cspuz.clauses import FALSE, indices
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Edge


class _Pose(NamedTuple):
    """One orientation of a shape, on the points of a lattice."""

    offsets: list[int]
    """Of its cells, from the top left corner of its bounding box."""
    chosen: list[int]
    """For each point of that corner, the literal of the place; 0 where it does not fit."""


class PlacedBlocks:
    """Every block of true cells is one of the shapes, turned at will.

    What lies over a cell is found for the whole board at once, by shifting each pose's table of literals.
    """

    def __init__(self, cells: BoolLayer, shapes: Iterable[Polyomino]) -> None:
        formula = self._formula = cells.solver.formula
        lattice = self._lattice = lattice_of(cells)
        self._poses: list[_Pose] = []
        self.layers: list[BoolLayer] = []
        """For each shape, the cells of the blocks that have it."""
        for shape in shapes:
            self._poses += (poses := list(map(self._placed, shape.orientations())))
            over = self._by_point((pose, offset) for pose in poses for offset in pose.offsets)
            literals = dict.fromkeys(cells.literals, FALSE)
            for y, x in literals:
                if places := over[y * lattice.stride + x]:
                    own = literals[y, x] = formula.new()
                    formula.one_of([*places, -own])
            self.layers.append(BoolLayer(cells.solver, cells.board, literals))
        for cell, literal in cells.literals.items():
            formula.exactly([*[layer.literals[cell] for layer in self.layers], -literal], 1)
        for shift in lattice.shifts:
            across = self._by_point((pose, offset) for pose in self._poses for offset in _joints(pose, shift))
            formula.clauses += [
                (-lattice.literals[point], -lattice.literals[point + shift], *across[point])
                for point in indices(lattice.possible & lattice.possible >> shift)
            ]

    def cross_fewer_than(self, count: int, edges: Collection[Edge]) -> None:
        """Of the edges between a block's cells, fewer than `count` are among these."""
        lattice = self._lattice
        starts = [lattice.mask(a for a, b in edges if b[0] - a[0] == down) for down in (0, 1)]
        for pose in self._poses:
            # For 0, 1, 2, ... the corners at which the pose crosses at least so many.
            at_least = [(1 << len(pose.chosen)) - 1] + [0] * count
            for shift, own_starts in zip(lattice.shifts, starts):
                for offset in _joints(pose, shift):
                    for number in range(count, 0, -1):
                        at_least[number] |= at_least[number - 1] & own_starts >> offset
            self._formula.clauses += [
                (-literal,) for point in indices(at_least[-1]) if (literal := pose.chosen[point])
            ]

    def _placed(self, turned: Polyomino) -> _Pose:
        lattice = self._lattice
        offsets = [y * lattice.stride + x for y, x in turned.cells]
        corners = (1 << len(lattice.literals)) - 1
        for offset in offsets:
            corners &= lattice.possible >> offset
        for y, x in turned.halo if lattice.certain else ():
            offset = y * lattice.stride + x
            corners &= ~(lattice.certain >> offset if offset > 0 else lattice.certain << -offset)
        chosen, points = [0] * len(lattice.literals), indices(corners)
        for point, literal in zip(points, self._formula.news(len(points))):
            chosen[point] = literal
        return _Pose(offsets, chosen)

    def _by_point(self, anchors: Iterable[tuple[_Pose, int]]) -> list[list[int]]:
        """For each point, the places of these poses that have it at that offset."""
        tables = [[0] * offset + pose.chosen for pose, offset in anchors]
        return [list(filter(None, row)) for row in zip([0] * len(self._lattice.literals), *tables)]


def _joints(pose: _Pose, shift: int) -> list[int]:
    """The offsets of the cells that have another one step further on."""
    return [offset for offset in pose.offsets if offset + shift in pose.offsets]
