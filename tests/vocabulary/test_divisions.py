"""Each division constraint against every way to cut a small board."""

from functools import cache
from itertools import product
from random import Random

import pytest

from cspuz import Solver
from cspuz.checking.regions import shape_of, stray_walls
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division
from cspuz.vocabulary.regions.elbows import elbows
from cspuz.vocabulary.regions.halves import congruent_halves
from cspuz.vocabulary.regions.region_sizes import region_sizes
from cspuz.vocabulary.regions.spans import Spans, longest_sides
from cspuz.vocabulary.regions.territories import half_turn_region, territories, translated_regions
from cspuz.vocabulary.regions.tiling import differ_across_walls, tile, tile_by_name
from cspuz.vocabulary.shapes import Polyomino
from tests.thresholds import set_threshold
from urlcodecs.geometry import RIGHT, Grid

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


def has_spans(grid, region, lengths, count):
    lines = ["".join("#" if cell in region else " " for cell in line) for line in grid.lines]
    seen = set(map(len, " ".join(lines).split()))
    return lengths <= seen and len(seen) == count


def touching(grid, regions):
    home = {cell: region for region in regions for cell in region}
    return [(home[a], home[b]) for a, b in grid.edges if home[a] is not home[b]]


def one_each(regions, homes):
    return all(len(set(homes).intersection(region)) == 1 for region in regions)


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


def test_named_shapes_differ_across_walls(backend):
    shapes = {"domino": DOMINO, "bar": BAR, "corner": CORNER, "dot": Polyomino([(0, 0)])}

    def allowed(regions):
        differ = all(shape_of(a) != shape_of(b) for a, b in touching(STRIP, regions))
        return differ and max(map(len, regions)) <= 3 and shape_of(regions[0]) == shape_of(CORNER.cells)

    def constrain(division):
        differ_across_walls(division, tile_by_name(division, shapes, {(0, 0): "corner"}))

    assert compare(STRIP, constrain, allowed, backend)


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


def test_translated_territories(backend):
    twins, other = [(0, 0), (0, 3)], (1, 2)
    free = set(STRIP.cells) - {*twins, other}

    def constrain(division):
        layers = translated_regions(division, twins, free) + translated_regions(division, [other], free)
        territories(division, dict(zip([*twins, other], layers)))

    def allowed(regions):
        return one_each(regions, [*twins, other]) and [(y, x + 3) for y, x in regions[0]] in regions

    assert compare(STRIP, constrain, allowed, backend) > 1


def test_half_turn_territory(backend):
    homes = [(1, 1), (0, 0), (2, 2)]
    free = set(SQUARE.cells).difference(homes)

    def constrain(division):
        rest = {home: translated_regions(division, [home], free)[0] for home in homes[1:]}
        territories(division, {(1, 1): half_turn_region(division, [(1, 1)], free), **rest})

    def allowed(regions):
        (middle,) = (region for region in regions if (1, 1) in region)
        return one_each(regions, homes) and sorted((2 - y, 2 - x) for y, x in middle) == middle

    assert compare(SQUARE, constrain, allowed, backend) > 1


@pytest.mark.parametrize(("lengths", "count"), [({2}, 1), ({1, 2}, 2), ({3}, 2), ({2, 3}, 2), (set(), 3)])
def test_span_lengths(lengths, count):
    free = set(SQUARE.cells) - {(0, 0), (2, 2)}

    def constrain(division):
        (rest,) = translated_regions(division, [(2, 2)], free)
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
        grid, lambda d: longest_sides(d, level), lambda r: r == list(map(list, grid.rows)), backend
    )


def test_elbows(backend):
    def is_elbow(region):
        ys, xs = map(set, zip(*region))
        ends = {(y, x) for y in (min(ys), max(ys)) for x in (min(xs), max(xs))}.intersection(region)
        return len(ys) == 2 and len(ends) == 3 and len(region) == len(xs) + 1

    def all_elbows(regions):
        return all(map(is_elbow, regions))

    assert compare(STRIP, lambda division: elbows(division, [], {}, {}), all_elbows, backend) > 1
    expected = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0)]
    assert compare(
        STRIP,
        lambda division: elbows(division, [], {(0, 0): 5}, {(1, 1): RIGHT}),
        lambda regions: all_elbows(regions) and regions[0] == expected,
        backend,
    )
