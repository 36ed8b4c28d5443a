"""The straight sides along the outlines of a division's regions."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise
from typing import cast

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import Bools
from cspuz.vocabulary.regions.division import Division
from urlcodecs.geometry import Cell, Edge, Grid


def longest_sides(division: Division, allowed: Collection[Edge]) -> dict[Edge, Bools]:
    """The longest straight sides of each region's outline, ties included, use only `allowed` edges.

    Returns, for each of those edges, Booleans of which one can hold just if it lies in such a side.
    No wall may stand inside a region.
    """
    formula, spot_of, wall = division.formula, division.spot, division.wall.literals
    clauses = formula.clauses
    through: dict[Edge, list[int]] = {edge: [] for edge in allowed}
    lanes = list(_lanes(division))
    top = max([0, *[_longest_run([edge in through for edge in edges]) for _, edges in lanes]])
    # at_least[spot][k]: the longest side of the spot's region has k edges or more.
    at_least = {spot: [TRUE, TRUE, *formula.news(max(top - 1, 0)), FALSE, FALSE] for spot in spot_of.values()}
    for ladder in at_least.values():
        clauses += [(-higher, lower) for lower, higher in pairwise(ladder[2 : top + 1])]
    for a, b, between in division.edges:
        if between != TRUE:
            for one, other in zip(at_least[a][2 : top + 1], at_least[b][2:]):
                clauses += ((between, -one, other), (between, one, -other))
    starting: defaultdict[Cell, list[int]] = defaultdict(list)
    for cells, edges in lanes:
        walls = [wall.get(edge, TRUE) for edge in edges]
        joints = [FALSE, *[wall[pair] for pair in pairwise(cells)]]
        for start, cell in enumerate(cells):
            ladder, broken, clean = at_least[spot_of[cell]], [], True
            for end in range(start, len(cells)):
                if end > start:
                    if joints[end] == TRUE:
                        break
                    broken.append(joints[end])
                if walls[end] != TRUE:
                    broken.append(-walls[end])
                length, clean = end - start + 1, clean and edges[end] in through
                needed = ladder[length + (not clean)]
                if needed != TRUE:
                    clauses.append((*broken, needed))
                if needed == FALSE:
                    break
                if clean:
                    side = formula.new() if broken else -ladder[length + 1]
                    if broken:
                        clauses += [(-side, -fault) for fault in (*broken, ladder[length + 1])]
                    starting[cell].append(side)
                    for edge in edges[start : end + 1]:
                        through[edge].append(side)
    division.each_region_holds({cell: Bools(sides) for cell, sides in starting.items()})
    return {edge: Bools(sides) for edge, sides in through.items()}


def _lanes(division: Division) -> Iterator[tuple[list[Cell], list[Edge]]]:
    """Each unbroken row or column of cells, once with its edges on either hand."""
    grid = cast(Grid, division.wall.board)
    for lines, hands in ((grid.rows, (0, 1)), (grid.columns, (2, 3))):
        for line in lines:
            for present, run in groupby(line, division.spot.__contains__):
                if present:
                    cells = list(run)
                    sides = list(zip(*map(grid.sides_of, cells)))
                    for hand in hands:
                        yield cells, list(sides[hand])


def _longest_run(flags: list[bool]) -> int:
    return max([len(list(run)) for flag, run in groupby(flags) if flag], default=0)
