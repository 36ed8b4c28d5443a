"""The places where small blocks may lie, all as bits of one integer, so that clues can thin them out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from cspuz.clauses import Thresholds, indices
from cspuz.limits import checkpoint
from cspuz.vocabulary.clashes import survivors
from cspuz.vocabulary.connectivity import lattice_of
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shapes import polyominoes
from urlcodecs.geometry import Cell, Edge


class Tuning(Thresholds):
    # How often `sift` goes over the quotas.
    quota_passes = 4
    # With more places, a mask of them for each cell takes too much time and memory.
    sifted_block_places = 50_000


class Quota(NamedTuple):
    """How many of some cells are true."""

    cells: Sequence[Cell]
    least: int
    most: int


class Pose(NamedTuple):
    """One orientation of a shape. Its offsets are from the top left corner of its bounding box."""

    shape: int
    offsets: list[int]
    halo: list[int]
    joints: list[list[int]]
    """Across and down: the offsets of the cells that have another one step further on."""


class _Stencils:
    """The places that have a relation to the point `origin`. A shift moves them to any other point."""

    def __init__(self, size: int, stride: int) -> None:
        self.poses: list[Pose] = []
        for number, shape in enumerate(polyominoes(size)):
            for turned in shape.orientations():
                if max(x for _, x in turned.cells) + 1 >= stride:
                    continue
                offsets, halo = ([y * stride + x for y, x in part] for part in (turned.cells, turned.halo))
                joints = [[at for at in offsets if at + shift in offsets] for shift in (1, stride)]
                self.poses.append(Pose(number, offsets, halo, joints))
        self.origin = (size + 2) * (stride + 1)
        self.over = self._with(pose.offsets for pose in self.poses)
        self.beside = self._with(pose.halo for pose in self.poses)
        self.across = [self._with(pose.joints[down] for pose in self.poses) for down in (0, 1)]
        self.clashes = []
        """For each pose with its corner there: the places that it meets, and its twins at its corners."""
        corners, count = (-stride - 1, 1 - stride, stride - 1, stride + 1), len(self.poses)
        twins = [
            self._with([pose.offsets * (pose.shape == shape) for pose in self.poses])
            for shape in range(self.poses[-1].shape + 1)
        ]
        for pose in self.poses:
            met = {*pose.offsets, *pose.halo}
            touched = {at + step for at in pose.offsets for step in corners} - met
            near = [(self.over, at) for at in met] + [(twins[pose.shape], at) for at in touched]
            self.clashes.append(
                reduce(or_, [own << at * count if at > 0 else own >> -at * count for own, at in near])
            )

    def _with(self, offsets: Iterable[list[int]]) -> int:
        count = len(self.poses)
        return sum([1 << (self.origin - at) * count + n for n, own in enumerate(offsets) for at in set(own)])


_stencils = lru_cache(maxsize=32)(_Stencils)


def _more_than(count: int, sets: Iterable[int]) -> int:
    """What lies in more than so many of the sets."""
    levels = [0] * (count + 1)
    for members in sets:
        checkpoint()
        for number in range(count, 0, -1):
            levels[number] |= levels[number - 1] & members
        levels[0] |= members
    return levels[-1]


class BlockPlaces:
    """For blocks of `size` true cells. A place is the bit `corner * len(poses) + pose`."""

    def __init__(self, cells: BoolLayer, size: int) -> None:
        self.cells = cells
        lattice = self.lattice = lattice_of(cells)
        self._stencils = _stencils(size, lattice.stride)
        self.poses = self._stencils.poses
        count, length = len(self.poses), len(lattice.literals)
        digits = bytearray(b"0" * length * count)
        for number, pose in enumerate(self.poses):
            corners = (1 << length) - 1
            for offset in pose.offsets:
                corners &= lattice.possible >> offset
            for offset in pose.halo if lattice.certain else ():
                corners &= ~(lattice.certain >> offset if offset > 0 else lattice.certain << -offset)
            digits[count - 1 - number :: count] = f"{corners:0{length}b}".encode()
        self.alive = int(digits, 2)

    def clashing(self, place: int) -> int:
        """The places that cannot go with this one, if twins may not touch."""
        corner, pose = divmod(place, len(self.poses))
        return self._at(self._stencils.clashes[pose], corner)

    def _at(self, stencil: int, point: int) -> int:
        shift = (point - self._stencils.origin) * len(self.poses)
        return stencil << shift if shift > 0 else stencil >> -shift

    def crossing(self, count: int, edges: Iterable[Edge]) -> int:
        """The places with at least so many of these edges between their cells."""
        across, stride = self._stencils.across, self.lattice.stride
        over = (self._at(across[below - y], y * stride + x) for (y, x), (below, _) in edges)
        return self.alive & _more_than(count - 1, over)

    def sift(self, quotas: Iterable[Quota]) -> None:
        """Strike out places that break a quota or leave no way to meet one. No twins touch at a corner."""
        if self.alive.bit_length() > Tuning.sifted_block_places:
            return
        stride, stencils = self.lattice.stride, self._stencils
        size = len(self.poses[0].offsets)
        counts = [([y * stride + x for y, x in cells], least, most) for cells, least, most in quotas]
        true = set(indices(self.lattice.certain))
        points = true.union(*[own for own, _, _ in counts])
        over = {point: self._at(stencils.over, point) for point in points}
        beside = {point: self._at(stencils.beside, point) for point in points}
        alive, clashes = self.alive, _Clashes(self)
        for _ in range(Tuning.quota_passes):
            before, needs = alive, []
            for own, least, most in counts:
                checkpoint()
                open_ = [point for point in own if point not in true and over[point] & alive]
                found = len(true.intersection(own))
                room, spare = most - found, len(open_) + found - least
                if room < 0 or spare < 0:
                    alive = 0
                    break
                if room < min(len(open_), size):
                    alive &= ~_more_than(room, map(over.__getitem__, open_))
                if found < least:
                    if spare < 2 * size + 2:
                        alive &= ~_more_than(spare, map(beside.__getitem__, open_))
                    if spare:
                        needs.append(reduce(or_, map(over.__getitem__, open_)))
                    else:
                        true.update(open_)
            for point in true:
                alive &= ~beside[point]
            alive = survivors(alive, [*map(over.__getitem__, true), *needs], clashes)
            if alive == before:
                break
        self.alive = alive


class _Clashes(dict[int, int]):
    def __init__(self, places: BlockPlaces) -> None:
        self._places = places

    def __missing__(self, place: int) -> int:
        return self._places.clashing(place)
