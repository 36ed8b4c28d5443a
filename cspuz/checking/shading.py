"""Rules that many shading genres share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set

from cspuz.checking.groups import adjacent_pairs, split_up
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer


def nothing_shaded(shaded: Set[Cell]) -> Iterator[Violation]:
    if not shaded:
        yield Violation("No cell is shaded.")


def scattering_faults(grid: Grid, shaded: Set[Cell]) -> Iterator[Violation]:
    """Some cells are shaded, no two side by side, and the rest are connected."""
    yield from nothing_shaded(shaded)
    yield from adjacent_pairs(grid, shaded, "shaded")
    yield from split_up(grid, grid.index.keys() - shaded, "unshaded")


def room_count_faults(
    rooms: Iterable[Sequence[Cell]], shaded: Set[Cell], numbers: Layer
) -> Iterator[Violation]:
    for room in rooms:
        for cell in filter(numbers.__contains__, room):
            if numbers[cell] not in (UNKNOWN, sum(map(shaded.__contains__, room))):
                yield Violation("A number is not the count of shaded cells in its room.", room)


def sight_faults(unshaded: Set[Cell], numbers: Layer) -> Iterator[Violation]:
    """A number counts the unshaded cells in line with it up to the next shaded ones, its own included."""
    for cell, number in numbers.items():
        seen = 1
        for dy, dx in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            y, x = cell
            while (y := y + dy, x := x + dx) in unshaded:
                seen += 1
        if number not in (UNKNOWN, seen):
            yield Violation("A number is not the count of cells that it sees.", [cell])
