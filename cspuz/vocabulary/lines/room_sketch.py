"""Rooms on a sketch of a loop through cells."""

from __future__ import annotations

from collections.abc import Iterable

from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs.geometry import Cell, Edge


class SketchedRooms:
    """The `cells` and the `doors` of each room, and all `walls`. Those `inside` a room are no doors."""

    def __init__(self, sketch: LoopSketch, rooms: Iterable[Iterable[Cell]], walls: Iterable[Edge]) -> None:
        spots, down = sketch.spots, sketch.spots.down
        self.cells = list(map(spots.cells, rooms))
        self.doors = [(at << 1 ^ at >> 1 ^ at << down ^ at >> down) & spots.links for at in self.cells]
        self.walls = self.inside = spots.edges(walls)
        for doors in self.doors:
            self.inside &= ~doors
