"""Comparing a division constraint with every way to cut a small board."""

from functools import cache
from itertools import product

from cspuz import Solver
from cspuz.checking.regions import stray_walls
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Grid

SQUARE, STRIP = Grid(3, 3), Grid(2, 5)
DOMINO, BAR, CORNER = map(Polyomino.from_drawing, ("##", "###", "##/#."))


@cache
def partitions(grid):
    """The regions of each set of walls that has none inside a region."""
    found = {}
    for bits in product((False, True), repeat=len(grid.edges)):
        walls = frozenset(edge for edge, bit in zip(grid.edges, bits) if bit)
        regions = grid.rooms(walls)
        if not any(stray_walls(regions, walls)):
            found[walls] = regions
    return found


def compare(grid, constrain, allowed, backend="pysat"):
    """The constraint admits just the partitions that `allowed` accepts. Returns their count."""
    solver = Solver()
    wall = BoolLayer.new(solver, grid, grid.edges)
    constrain(Division(wall))
    solver.add_answer_key(wall)
    found = {frozenset(answer.marked(wall)) for answer in solver.answers(backend)}
    assert found == {walls for walls, regions in partitions(grid).items() if allowed(regions)}
    return len(found)


def touching(grid, regions):
    home = {cell: region for region in regions for cell in region}
    return [(home[a], home[b]) for a, b in grid.edges if home[a] is not home[b]]


def one_each(regions, homes):
    return all(len(set(homes).intersection(region)) == 1 for region in regions)
