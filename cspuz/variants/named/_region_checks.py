"""Checks of the sizes, shapes and borders of found regions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import product

from cspuz.checking.regions import shape_of
from cspuz.genre import Violation
from cspuz.rules.found_regions import Region
from urlcodecs.geometry import Board, Cell

Measure = Callable[[Region], Hashable]


def _picture(region: Region) -> set[Cell]:
    """The region with three by three dots to a cell, less three at each corner that is cut off."""
    dots = set(product(range(3), repeat=2))
    kept = {
        corner: {(v, u) for v, u in dots if abs(v - top) + abs(u - left) > 1}
        for corner, top, left in (("nw", 0, 0), ("ne", 0, 2), ("sw", 2, 0), ("se", 2, 2))
    }
    return {
        (3 * y + v, 3 * x + u)
        for y, x in region.cells
        for v, u in kept.get(region.cut_off.get((y, x), ""), dots)
    }


def _outline(region: Region) -> Collection[Cell]:
    return _picture(region) if region.cut_off else region.cells


def _at_origin(cells: Collection[Cell]) -> frozenset[Cell]:
    top, left = map(min, zip(*cells))
    return frozenset((y - top, x - left) for y, x in cells)


def size(region: Region) -> float:
    return len(region.cells) - len(region.cut_off) / 2


def shape(region: Region) -> Hashable:
    return bool(region.cut_off), shape_of(_outline(region))


def oriented_shape(region: Region) -> Hashable:
    return bool(region.cut_off), _at_origin(_outline(region))


def is_symmetric(region: Region) -> bool:
    dots = _outline(region)
    return _at_origin(dots) == _at_origin([(-y, -x) for y, x in dots])


def is_square(rectangle: Region) -> bool:
    dots = _outline(rectangle)
    return _at_origin(dots) == _at_origin([(x, -y) for y, x in dots])


def is_thick(rectangle: Region) -> bool:
    """A tilted side is at least a cell's diagonal, so such a rectangle always is."""
    return all(len(set(along)) > 1 for along in zip(*rectangle.cells))


def repeated(regions: list[Region], measure: Measure, what: str) -> Iterator[Violation]:
    alike = defaultdict(list)
    for region in regions:
        alike[measure(region)].append(region)
    for group in alike.values():
        if len(group) > 1:
            yield Violation(
                f"Two regions have the same {what}.", [c for region in group for c in region.cells]
            )


def _numbered(regions: list[Region]) -> dict[Cell, int]:
    return {cell: number for number, region in enumerate(regions) for cell in region.cells}


def _bordering(board: Board, regions: list[Region]) -> list[set[int]]:
    home = _numbered(regions)
    return [
        {home[other] for cell in region.cells for other in board.neighbors[cell] if other in home} - {number}
        for number, region in enumerate(regions)
    ]


def like_neighbours(board: Board, regions: list[Region], measure: Measure, what: str) -> Iterator[Violation]:
    values = list(map(measure, regions))
    for a, others in enumerate(_bordering(board, regions)):
        for b in others:
            if a < b and values[a] == values[b]:
                yield Violation(
                    f"Two regions of one {what} share a side.", regions[a].cells + regions[b].cells
                )


def odd_rings(board: Board, regions: list[Region]) -> Iterator[Violation]:
    bordering, colour = _bordering(board, regions), dict[int, bool]()
    for first in range(len(regions)):
        queue = [] if first in colour else [first]
        colour.setdefault(first, True)
        for a in queue:
            for b in bordering[a]:
                if b not in colour:
                    colour[b] = not colour[a]
                    queue.append(b)
                elif colour[a] == colour[b]:
                    fault = "An odd number of regions form a ring, so two colours do not suffice."
                    yield Violation(fault, regions[a].cells + regions[b].cells)
                    return


def crossroads(board: Board, regions: list[Region]) -> Iterator[Violation]:
    home = _numbered(regions)
    for block in board.junctions:
        a, b, c, d = map(home.get, block)
        if a != b != d != c != a:
            yield Violation("Four walls meet at a point.", block)
