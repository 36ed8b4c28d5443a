"""Each constraint on a layer of cells admits just the sets of cells that a plain test of its rule accepts."""

from random import Random

import pytest

from cspuz.checking.groups import groups
from cspuz.clauses import ConnectedRoundGaps
from cspuz.vocabulary.connectivity import connected, lattice_of, reach
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import disjoint, forbid, no_bend, not_adjacent
from cspuz.vocabulary.shading.dead_ends import dead_ends
from cspuz.vocabulary.sightlines import sees
from cspuz.vocabulary.tables import Table
from tests.shadings import compare, is_connected
from tests.thresholds import set_threshold
from urlcodecs.geometry import DIRECTIONS, Grid, HexBoard

GRIDS = [Grid(1, 1), Grid(1, 5), Grid(4, 1), Grid(2, 4), Grid(3, 3), Grid(4, 3)]
on_grids = pytest.mark.parametrize("grid", GRIDS, ids=repr)


def some_known(board, random, free):
    fixed = random.sample(board.cells, max(len(board.cells) - free, random.randint(0, 1)))
    bias = random.choice((0, 0.5, 0.7))
    return {cell: random.random() < bias for cell in fixed}


def seen_from(grid, cell, cells):
    """How many of the cells follow in each direction."""
    rays = [[*map(cells.__contains__, grid.ray(cell, way)), False] for way in DIRECTIONS]
    return [ray.index(False) for ray in rays]


def compare_connectivity(board, diagonal, rooted, random, free, backend="pysat"):
    neighbors, known = board.around if diagonal else board.neighbors, some_known(board, random, free)
    roots = random.sample(board.cells, random.randint(0, min(3, len(board.cells))))

    def constrain(layer):
        return reach(layer, roots, diagonal=diagonal) if rooted else connected(layer, diagonal=diagonal)

    def holds(cells):
        parts = groups(cells, neighbors)
        return not any(map(set(roots).isdisjoint, parts)) if rooted else len(parts) < 2

    return compare(board, constrain, holds, known, backend)


@pytest.mark.parametrize("rooted", [False, True], ids=["connected", "reach"])
@pytest.mark.parametrize("neighbors", [4, 6, 8])
@pytest.mark.parametrize(
    ("strays", "rounds"), [(10**6, 10**6), (0, 10**6), (10**6, 0)], ids=["cuts", "slopes", "eager"]
)
def test_connectivity(monkeypatch, rooted, neighbors, strays, rounds):
    set_threshold(monkeypatch, "strays_before_slopes", strays)
    set_threshold(monkeypatch, "pysat_lazy_rounds", rounds)
    hexagons = [HexBoard(4, 1, 1), HexBoard(2, 2, 2), HexBoard(3, 2, 2), HexBoard(2, 3, 3)]
    boards, random = hexagons if neighbors == 6 else [*GRIDS, Grid(4, 5)], Random(1)
    assert sum(compare_connectivity(board, neighbors == 8, rooted, random, 9) for board in boards * 3) > 100


@pytest.mark.parametrize("rooted", [False, True], ids=["connected", "reach"])
def test_connectivity_on_each_backend(backend, rooted):
    random = Random(2)
    assert sum(
        compare_connectivity(Grid(3, 3), diagonal, rooted, random, 5, backend) for diagonal in (0, 1) * 3
    )


def test_slopes_do_not_excuse_a_stray_ring(monkeypatch):
    set_threshold(monkeypatch, "strays_before_slopes", 0)
    grid = Grid(3, 7)
    known = {cell: True for centre in ((1, 1), (1, 5)) for cell in grid.ring(centre)}
    assert compare(grid, connected, lambda cells: is_connected(cells, grid.neighbors), known) == 28


@pytest.mark.parametrize("at_once", [0, 10**6], ids=["cuts first", "chains at once"])
@pytest.mark.parametrize("grid", [Grid(2, 2), Grid(2, 5), Grid(5, 2), Grid(3, 4), Grid(5, 5)], ids=repr)
def test_connected_round_gaps(monkeypatch, grid, at_once):
    set_threshold(monkeypatch, "gaps_chained_at_once", at_once)

    def constrain(layer):
        not_adjacent(~layer)
        joined = ConnectedRoundGaps(lattice_of(layer))
        joined.forbid_strays(layer.solver.formula)
        layer.solver.formula.wholes.append(joined)

    def holds(cells):
        return not any(map(cells.isdisjoint, grid.edges)) and is_connected(cells, grid.neighbors)

    # On the largest grid, the cells that stay open include a ring of eight round the middle.
    known = dict.fromkeys(grid.cells[1::2], True) | {(0, 0): False} if grid.height * grid.width > 12 else {}
    assert compare(grid, constrain, holds, known)


@on_grids
@pytest.mark.parametrize("free", [6, 20])
def test_no_bend(grid, free):
    def holds(cells):
        return all(len(cells.intersection(square)) < 3 for square in grid.junctions)

    compare(grid, no_bend, holds, some_known(grid, Random(3), free) if free < len(grid.cells) else None)


@on_grids
def test_forbid(grid):
    def holds(cells):
        return not any(
            (y, x) in cells and (y + 1, x + 2) in grid and (y + 1, x + 1) not in cells for y, x in grid.cells
        )

    compare(grid, lambda layer: forbid(layer, "#??/?."), holds, some_known(grid, Random(3), 10))


@on_grids
@pytest.mark.parametrize("allow_lone", [False, True])
@pytest.mark.parametrize("count", [0, 2])
def test_dead_ends(grid, allow_lone, count):
    ends = set(grid.cells[::3][:count])

    def holds(cells):
        degree = {cell: len(cells.intersection(grid.neighbors[cell])) for cell in cells}
        return {cell for cell in cells if degree[cell] == 1} == ends and (allow_lone or all(degree.values()))

    compare(grid, lambda layer: dead_ends(layer, ends, allow_lone=allow_lone), holds)


@pytest.mark.parametrize("grid", GRIDS[:5], ids=repr)
@pytest.mark.parametrize("count", [0, 1, 2, 3, 5, 10**6])
def test_sight(grid, count):
    cell = grid.cells[len(grid.cells) // 2]
    counts, known = {grid.cells[0]: "?", cell: count}, some_known(grid, Random(count), 7)

    def in_all(cells):
        return 1 + sum(seen_from(grid, cell, cells)) == count

    compare(grid, lambda layer: sees(layer, counts), in_all, known)


@pytest.mark.parametrize("ring", [False, True])
@pytest.mark.parametrize("count", [0, 1, 5, 40, 64])
def test_table(ring, count):
    grid, rows = Grid(1, 6), set(Random(count).sample(range(64), count))
    if ring:
        rows = {row * 65 >> turn & 63 for row in rows for turn in range(6)}
    table = Table(6, rows, ring=ring)
    compare(
        grid,
        lambda layer: table.require(layer.solver, layer.at(grid.cells)),
        lambda cells: sum(1 << x for _, x in cells) in rows,
    )


def test_disjoint():
    grid = Grid(1, 3)
    a, b, c = grid.cells

    def constrain(layer):
        disjoint(BoolLayer.new(layer.solver, grid, [a, c], {c: True}), layer)

    assert compare(grid, constrain, {a, b}.issuperset) == 4
