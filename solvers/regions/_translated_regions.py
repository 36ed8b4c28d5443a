"""Regions that are alike around their homes, and between them fill the board."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cspuz.clauses import TRUE, indices
from cspuz.limits import checkpoint
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from urlcodecs.geometry import Cell


class _Copies:
    """The regions round some homes. That round the first has the spots `sure`, and lies within `room`."""

    def __init__(self, division: Division, homes: Sequence[Cell]) -> None:
        self._division, first = division, division.spot[min(homes)]
        self.shifts = {home: division.spot[home] - first for home in homes}
        self._home = self.sure = 1 << first
        self.room = -1

    def keep_to(self, free: int) -> None:
        room = self.room
        for shift in self.shifts.values():
            room &= free >> shift
        self.room = self._division.flood(self._home, room | self.sure)

    def layers(self) -> Mapping[Cell, BoolLayer]:
        wall, stride, spots = self._division.wall, self._division.stride, indices(self.room)
        held = [TRUE if self.sure >> spot & 1 else self._division.formula.new() for spot in spots]
        return {
            home: BoolLayer(wall.solver, wall.board, dict(zip([divmod(s + by, stride) for s in spots], held)))
            for home, by in self.shifts.items()
        }


def translated_regions(
    division: Division, groups: Sequence[Sequence[Cell]], *, narrowed: bool
) -> dict[Cell, BoolLayer]:
    """Layers for `territories`: a region for each home, alike within each group of homes.

    If `narrowed`, a cell that just one region reaches is that region's, and so are its copies.
    """
    every = [_Copies(division, homes) for homes in groups]
    taken = {home for homes in groups for home in homes}
    free = division.mask([spot for cell, spot in division.spot.items() if cell not in taken])
    while True:
        once = twice = 0
        for copies in every:
            checkpoint()
            copies.keep_to(free)
            for shift in copies.shifts.values():
                twice |= once & copies.room << shift
                once |= copies.room << shift
        if not (narrowed and (lone := free & once & ~twice)):
            return {home: layer for copies in every for home, layer in copies.layers().items()}
        for copies in every:
            for shift in copies.shifts.values():
                copies.sure |= lone >> shift & copies.room
            for shift in copies.shifts.values():
                free &= ~(copies.sure << shift)
