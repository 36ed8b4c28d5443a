"""The proportions of regions that are rectangles, by following the two sides that leave each corner."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, product

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.regions.found import WHOLE, FoundRegions
from urlcodecs.geometry import DIRECTIONS, Cell, Direction

_Corner = tuple[list[int], Iterator[int], Iterator[int]]
"""A clause that fails just at a corner, and for its two sides whether they go on after each step."""


def _onward(regions: FoundRegions, cell: Cell, way: Direction) -> Iterator[int]:
    return (regions.joined(way.step(cell, steps), way.step(cell, steps + 1)) for steps in count())


def _slant(regions: FoundRegions, cell: Cell, part: Cell, step: Cell) -> Iterator[int]:
    return (regions.has((cell[0] + n * step[0], cell[1] + n * step[1]), part) for n in count(1))


def _upright_corners(regions: FoundRegions) -> Iterator[_Corner]:
    """A whole cell of a tilted rectangle has no wall, so it is never taken for one."""
    for cell, *ways in product(regions.division.spot, DIRECTIONS[:2], DIRECTIONS[2:]):
        behind = [regions.joined(cell, way.step(cell, -1)) for way in ways]
        first, second = (_onward(regions, cell, way) for way in ways)
        yield [-regions.has(cell, WHOLE), *behind], first, second


def _tilted_corners(regions: FoundRegions) -> Iterator[_Corner]:
    for cell, inward in product(() if regions.whole_cells else regions.division.spot, DIRECTIONS):
        aside = inward.sideways[0]
        other, inner = aside.step(cell), (inward.dy, inward.dx)
        near, far = aside.step(inner), aside.step(inner, -1)
        unless = [-regions.has(cell, near), -regions.has(other, far)]
        yield unless, _slant(regions, cell, near, far), _slant(regions, other, far, near)


def _compare_sides(regions: FoundRegions, equal: bool) -> None:
    formula = regions.formula
    for unless, first, second in (*_upright_corners(regions), *_tilted_corners(regions)):
        while TRUE not in unless:
            a, b = next(first), next(second)
            formula.clauses += [(*unless, -a, b), (*unless, a, -b)] if equal else [(*unless, a, b)]
            if FALSE in (a, b):
                break
            formula.clauses.append((*unless, -a, -b, going := formula.new()))
            unless = [-going]


def square(regions: FoundRegions) -> None:
    _compare_sides(regions, equal=True)


def not_square(regions: FoundRegions) -> None:
    _compare_sides(regions, equal=False)


def thick(regions: FoundRegions) -> None:
    for unless, first, second in _upright_corners(regions):
        regions.formula.clauses += ((*unless, next(first)), (*unless, next(second)))


def tilted(regions: FoundRegions) -> None:
    for cell, way in product(regions.division.spot, DIRECTIONS):
        regions.formula.clauses.append((-regions.has(cell, WHOLE), regions.joined(cell, way.step(cell))))
