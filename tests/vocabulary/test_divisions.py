"""Each division constraint against every way to cut a small board."""

from random import Random

import pytest

from cspuz import Solver
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.membership import require_size
from cspuz.vocabulary.regions.region_sizes import region_sizes
from cspuz.vocabulary.regions.territories import any_region, territories
from cspuz.vocabulary.regions.tiling import tile
from tests.divisions import BAR, CORNER, DOMINO, SQUARE, STRIP, compare, one_each, touching
from tests.thresholds import set_threshold
from urlcodecs.geometry import Grid


def test_no_wall_crosses_a_ring():
    assert compare(SQUARE, Division.no_stray_walls, lambda regions: True) == 1434


def test_each_region_holds_a_mark(backend):
    marks = {(0, 0): True, (2, 1): True, (1, 1): False}

    def constrain(division):
        division.no_stray_walls()
        division.each_region_holds(marks)

    assert compare(SQUARE, constrain, lambda regions: all(any(map(marks.get, r)) for r in regions), backend)


def test_tile_with_counts_of_outline_sides(backend):
    def allowed(regions):
        (middle,) = (region for region in regions if (1, 1) in region)
        joined = set(SQUARE.neighbors[1, 1]).intersection(middle)
        return len(joined) == 2 and all(len(region) in (2, 3) for region in regions)

    assert compare(SQUARE, lambda d: tile(d, [DOMINO, BAR, CORNER], {(1, 1): 2}), allowed, backend)


def test_tile_refutes_a_remainder_without_search():
    solver, grid = Solver(), Grid(21, 21)
    tile(Division(BoolLayer.new(solver, grid, grid.edges)), [DOMINO])
    assert not solver.find_answer()


@pytest.mark.parametrize("seed", range(24))
def test_region_sizes(seed, monkeypatch):
    random = Random(seed)
    for name in ("placed_region_size", "named_region_size", "region_size_faults"):
        set_threshold(monkeypatch, name, random.choice((0, 1, 3)))
    grid, differ, largest = random.choice((SQUARE, STRIP)), seed % 2 == 0, random.choice((None, None, 4))
    givens = {cell: random.randint(1, 7) for cell in random.sample(grid.cells, random.randint(1, 2))}

    def allowed(regions):
        return (
            all(givens.get(cell, len(region)) == len(region) for region in regions for cell in region)
            and max(map(len, regions)) <= (largest or 99)
            and not (differ and any(len(a) == len(b) for a, b in touching(grid, regions)))
        )

    compare(grid, lambda d: region_sizes(d, givens, largest=largest, neighbors_differ=differ), allowed)


def test_each_home_has_a_territory(backend):
    homes = [(0, 0), (1, 3)]
    free = set(STRIP.cells).difference(homes)

    def constrain(division):
        territories(division, {home: any_region(division, [home], free) for home in homes})

    assert compare(STRIP, constrain, lambda regions: one_each(regions, homes), backend)


@pytest.mark.parametrize("tiled", [False, True])
@pytest.mark.parametrize("sizes", [(0, 2), (1, 3), (2, 6), (8, 10), (7, 9)])
def test_a_region_has_one_of_two_sizes(sizes, tiled):
    def constrain(division):
        tile(division, [DOMINO, BAR, CORNER]) if tiled else division.no_stray_walls()
        assert (division.placements() is not None) == tiled
        first = division.wall.solver.bool_var()
        require_size(division, (0, 0), sizes[0], first)
        require_size(division, (0, 0), sizes[1], ~first)

    def allowed(regions):
        return len(regions[0]) in sizes and (not tiled or all(len(region) in (2, 3) for region in regions))

    compare(SQUARE, constrain, allowed)
