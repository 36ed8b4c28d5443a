"""The encodings of single region genres, against every way to cut a small board."""

from random import Random

import pytest

from cspuz.checking.regions import shape_of
from cspuz.vocabulary.regions.territories import any_region, territories
from cspuz.vocabulary.shapes import Polyomino
from solvers.regions._dbchoco_halves import congruent_halves
from solvers.regions._lohkous_spans import Spans
from solvers.regions._named_tilings import differ_across_walls, tile_by_name
from solvers.regions._sashigane_elbows import elbows, size_elbows
from solvers.regions._the_longest_sides import longest_sides
from solvers.regions._translated_regions import translated_regions
from solvers.regions.tentaisho import half_turn_region
from tests.divisions import BAR, CORNER, DOMINO, SQUARE, STRIP, compare, one_each, touching
from tests.thresholds import set_threshold
from urlcodecs.geometry import RIGHT, Grid


def has_spans(grid, region, lengths, count):
    lines = ["".join("#" if cell in region else " " for cell in line) for line in grid.lines]
    seen = set(map(len, " ".join(lines).split()))
    return lengths <= seen and len(seen) == count


def test_named_shapes_differ_across_walls(backend):
    shapes = {"domino": DOMINO, "bar": BAR, "corner": CORNER, "dot": Polyomino([(0, 0)])}

    def allowed(regions):
        differ = all(shape_of(a) != shape_of(b) for a, b in touching(STRIP, regions))
        return differ and max(map(len, regions)) <= 3 and shape_of(regions[0]) == shape_of(CORNER.cells)

    def constrain(division):
        differ_across_walls(division, tile_by_name(division, shapes, {(0, 0): "corner"}))

    assert compare(STRIP, constrain, allowed, backend)


@pytest.mark.parametrize("listed", [0, 1, 3])
def test_congruent_halves(listed, monkeypatch):
    set_threshold(monkeypatch, "listed_half_size", listed)
    random, total = Random(listed), 0
    for _ in range(25):
        dark = set(random.sample(STRIP.cells, 5))
        sizes = {cell: random.randint(1, 4) for cell in random.sample(STRIP.cells, random.randint(0, 1))}

        def is_block(region, dark=dark, sizes=sizes):
            halves = dark.intersection(region), set(region) - dark
            return (
                len(halves[0]) == len(halves[1])
                and shape_of(halves[0]) == shape_of(halves[1])
                and Polyomino(halves[0]).is_connected
                and all(sizes.get(cell, len(halves[0])) == len(halves[0]) for cell in region)
            )

        total += compare(
            STRIP,
            lambda division, dark=dark, sizes=sizes: congruent_halves(division, dark, sizes),
            lambda regions, is_block=is_block: all(map(is_block, regions)),
        )
    assert total > 10


@pytest.mark.parametrize("narrowed", [False, True])
def test_translated_territories(backend, narrowed):
    twins, other = [(0, 0), (0, 3)], (1, 2)

    def constrain(division):
        territories(division, translated_regions(division, [twins, [other]], narrowed=narrowed))

    def allowed(regions):
        return one_each(regions, [*twins, other]) and [(y, x + 3) for y, x in regions[0]] in regions

    assert compare(STRIP, constrain, allowed, backend) > 1


def test_half_turn_territory(backend):
    homes = [(1, 1), (0, 0), (2, 2)]
    free = set(SQUARE.cells).difference(homes)

    def constrain(division):
        rest = {home: any_region(division, [home], free) for home in homes[1:]}
        territories(division, {(1, 1): half_turn_region(division, [(1, 1)], free), **rest})

    def allowed(regions):
        (middle,) = (region for region in regions if (1, 1) in region)
        return one_each(regions, homes) and sorted((2 - y, 2 - x) for y, x in middle) == middle

    assert compare(SQUARE, constrain, allowed, backend) > 1


@pytest.mark.parametrize(("lengths", "count"), [({2}, 1), ({1, 2}, 2), ({3}, 2), ({2, 3}, 2), (set(), 3)])
def test_span_lengths(lengths, count):
    free = set(SQUARE.cells) - {(0, 0), (2, 2)}

    def constrain(division):
        rest = any_region(division, [(2, 2)], free)
        territories(division, {(0, 0): Spans(division).region((0, 0), free, lengths, count), (2, 2): rest})

    def allowed(regions):
        return one_each(regions, [(0, 0), (2, 2)]) and has_spans(SQUARE, regions[0], lengths, count)

    assert compare(SQUARE, constrain, allowed)


@pytest.mark.parametrize("fully_claimed", [0, 2])
def test_spans_divide_the_board_among_clues(monkeypatch, fully_claimed):
    set_threshold(monkeypatch, "fully_claimed_groups", fully_claimed)
    set_threshold(monkeypatch, "claims_per_cell", 0)
    clues = {(0, 0): ({1}, 3), (1, 3): ({2}, 2)}

    def allowed(regions):
        return one_each(regions, list(clues)) and all(
            has_spans(STRIP, region, *clues[home]) for region in regions for home in clues if home in region
        )

    assert compare(STRIP, lambda division: Spans(division).divide(clues), allowed)


def test_longest_sides_keep_to_the_allowed_edges(backend):
    grid = Grid(2, 2)
    level = [(a, b) for a, b in grid.sides if a[1] == b[1]]
    # Any block but a lying domino has an upright side among its longest.
    assert compare(
        grid,
        lambda d: (d.no_stray_walls(), longest_sides(d, level)),
        lambda r: r == list(map(list, grid.rows)),
        backend,
    )


def test_elbows(backend):
    def is_elbow(region):
        ys, xs = map(set, zip(*region))
        ends = {(y, x) for y in (min(ys), max(ys)) for x in (min(xs), max(xs))}.intersection(region)
        return len(ys) == 2 and len(ends) == 3 and len(region) == len(xs) + 1

    def all_elbows(regions):
        return all(map(is_elbow, regions))

    assert compare(STRIP, lambda division: elbows(division, [], {}), all_elbows, backend) > 1
    expected = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0)]
    assert compare(
        STRIP,
        lambda division: size_elbows(division, elbows(division, [(0, 0)], {(1, 1): RIGHT}), {(0, 0): 5}),
        lambda regions: all_elbows(regions) and regions[0] == expected,
        backend,
    )
