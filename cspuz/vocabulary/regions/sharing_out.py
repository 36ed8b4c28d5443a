"""What counting cells says of regions with given sizes, which a solver could not find out by search."""

from __future__ import annotations

from collections.abc import Mapping

from cspuz.clauses import FALSE, Thresholds
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shading.blocks import Blocks

Options = Mapping[int, Mapping[int, int]]
"""For each spot, the literal of each size that its region may have. That of 0 stands for all the others."""


class Tuning(Thresholds):
    # The board is shared out if the regions known to differ leave at most one cell in this many.
    cells_per_spare_cell = 5


def blocks_of_size(division: Division, options: Options, size: int) -> Blocks:
    """The blocks of the cells whose region has this size."""
    alike = dict.fromkeys(division.wall.board.cells, FALSE)
    alike.update({cell: options[spot].get(size, FALSE) for cell, spot in division.spot.items()})
    return Blocks(BoolLayer(division.wall.solver, division.wall.board, alike))


def share_out(division: Division, givens: Mapping[int, int], options: Options, least_other: int) -> list[int]:
    """Givens that cannot share a region each take their cells, and other regions fit in what is left.

    Regions of one size must not share a side. No size that lacks a literal is below `least_other`.
    Returns the givens that it counts: none, with nothing added, if too much is left for that to help.
    """
    homes = _apart(division, givens, options)
    formula = division.formula
    spare = len(options) - sum(givens[home] for home in homes)
    if spare * Tuning.cells_per_spare_cell > len(options):
        return []
    owners: dict[int, list[tuple[int, int]]] = {spot: [] for spot in options}
    regions = []
    for home in homes:
        size = givens[home]
        region = blocks_of_size(division, options, size).holding(divmod(home, division.stride), size)
        regions.append(region)
        for cell, held in region.literals.items():
            owners[division.spot[cell]].append((size, held))
    left_over = list(formula.news(len(options)))
    formula.exactly(left_over, spare)
    for (spot, own), left in zip(owners.items(), left_over):
        formula.exactly([left, *[held for _, held in own]], 1)
        formula.clauses += [
            (-literal, *[held for its_size, held in own if its_size == size])
            for size, literal in options[spot].items()
            if (size or least_other) > spare
        ]
    _never_cross(division, regions)
    return homes


def _never_cross(division: Division, regions: list[BoolLayer]) -> None:
    """Two regions cannot each hold a diagonal of one square of four cells."""
    formula = division.formula
    for nw, ne, sw, se in division.wall.board.junctions:
        falling, rising = formula.news(2)
        formula.clauses.append((-falling, -rising, -division.wall.literals[nw, ne]))
        for region in regions:
            a, b, c, d = region.at((nw, se, ne, sw)).literals
            formula.clauses += ((-a, -b, falling), (-c, -d, rising))


def _apart(division: Division, givens: Mapping[int, int], options: Options) -> list[int]:
    """Many givens of which no two are in one region."""
    mates = {}
    for start, size in givens.items():
        near = rim = {start}
        for _ in range(min(size, len(options)) - 1):
            rim = {b for a in rim for b in division.sides[a] if size in options[b]} - near
            near |= rim
        mates[start] = near & givens.keys()
    homes: list[int] = []
    for start in sorted(givens, key=lambda spot: len(mates[spot])):
        if mates[start].isdisjoint(homes):
            homes.append(start)
    return homes
