"""Blocks of a few cells, with a variable for each place where one could lie."""

from __future__ import annotations

from collections import defaultdict
from itertools import compress, count

from cspuz.clauses import FALSE, flags, indices
from cspuz.limits import checkpoint
from solvers.shading._block_places import BlockPlaces


class PlacedBlocks:
    """Every block of true cells lies in one of the places."""

    def __init__(self, places: BlockPlaces) -> None:
        self.places, lattice, poses = places, places.lattice, places.poses
        formula = self._formula = places.cells.solver.formula
        self._chosen = dict(
            zip(compress(count(), flags(places.alive)), formula.news(places.alive.bit_count()))
        )
        over = [defaultdict[int, list[int]](list) for _ in range(poses[-1].shape + 1)]
        across, down = joined = [defaultdict[int, list[int]](list) for _ in lattice.shifts]
        for place, literal in self._chosen.items():
            checkpoint()
            corner, pose = divmod(place, len(poses))
            shape, offsets, _, (lefts, tops) = poses[pose]
            for offset in offsets:
                over[shape][corner + offset].append(literal)
            for offset in lefts:
                across[corner + offset].append(literal)
            for offset in tops:
                down[corner + offset].append(literal)
        self.layers = [{point: self._one_of(own) for point, own in shape.items()} for shape in over]
        """For each shape, by lattice point: whether a block of that shape lies there."""
        cells = lattice.literals
        for point in indices(lattice.possible):
            formula.one_of([*[layer[point] for layer in self.layers if point in layer], -cells[point]])
        for shift, both in zip(lattice.shifts, joined):
            formula.clauses += [
                (-cells[point], -cells[point + shift], *both[point])
                for point in indices(lattice.possible & lattice.possible >> shift)
            ]

    def forbid(self, places: int) -> None:
        self._formula.clauses += [(-self._chosen.get(place, FALSE),) for place in indices(places)]

    def _one_of(self, literals: list[int]) -> int:
        if len(literals) == 1:
            return literals[0]
        some = self._formula.new()
        self._formula.one_of([*literals, -some])
        return some
