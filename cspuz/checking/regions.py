"""Divisions of the board."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from cspuz.genre.definition import Violation
from urlcodecs.geometry import Cell, Edge

__all__ = ["is_rectangle", "stray_walls"]


def stray_walls(regions: Iterable[Iterable[Cell]], walls: Iterable[Edge]) -> Iterator[Violation]:
    """The walls that have the same region on both sides."""
    region_of = {cell: number for number, region in enumerate(regions) for cell in region}
    for a, b in walls:
        if region_of.get(a, -1) == region_of.get(b, -2):
            yield Violation("A wall stands inside a region.", (a, b))


def is_rectangle(cells: Collection[Cell]) -> bool:
    ys, xs = zip(*cells)
    return bool((max(ys) - min(ys) + 1) * (max(xs) - min(xs) + 1) == len(cells))
