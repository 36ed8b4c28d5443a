"""Each constraint on a layer of cells admits just the sets of cells that a plain test of its rule accepts."""

from itertools import compress, groupby, product
from random import Random

import pytest

from cspuz import Solver
from cspuz.checking.groups import groups
from cspuz.vocabulary.connectivity import connected, reach, two_sides
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import count_at_vertices, disjoint, forbid, keep_distinct
from cspuz.vocabulary.rooms import cross_one_wall, whole_rooms
from cspuz.vocabulary.shading.degrees import dead_ends, dominoes
from cspuz.vocabulary.shading.islands import Islands
from cspuz.vocabulary.shading.runs import Runs
from cspuz.vocabulary.shading.scattering import scattered_in_rooms
from cspuz.vocabulary.sightlines import sees, sees_one_way
from cspuz.vocabulary.tables import Table
from tests.thresholds import set_threshold
from urlcodecs.geometry import DIRECTIONS, Grid, HexBoard

GRIDS = [Grid(1, 1), Grid(1, 5), Grid(4, 1), Grid(2, 4), Grid(3, 3), Grid(4, 3)]
on_grids = pytest.mark.parametrize("grid", GRIDS, ids=repr)


def admitted(layer, backend="pysat"):
    layer.solver.add_answer_key(layer)
    cells = layer.board.cells
    return {
        frozenset(compress(cells, found[list(layer.at(cells))])) for found in layer.solver.answers(backend)
    }


def compare(board, constrain, holds, known=None, backend="pysat"):
    """Returns how many sets of cells keep the rule."""
    layer = BoolLayer.new(Solver(), board, board.cells, known)
    constrain(layer)
    options = [[known[cell]] if cell in (known or ()) else [False, True] for cell in board.cells]
    expected = set(filter(holds, (frozenset(compress(board.cells, bits)) for bits in product(*options))))
    assert admitted(layer, backend) == expected
    return len(expected)


def some_known(board, random, free):
    fixed = random.sample(board.cells, max(len(board.cells) - free, random.randint(0, 1)))
    bias = random.choice((0, 0.5, 0.7))
    return {cell: random.random() < bias for cell in fixed}


def is_connected(cells, neighbors):
    return len(groups(cells, neighbors)) < 2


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


@on_grids
def test_two_sides(grid):
    def holds(cells):
        return is_connected(cells, grid.neighbors) and is_connected(set(grid.cells) - cells, grid.neighbors)

    compare(grid, two_sides, holds)


@on_grids
def test_forbid(grid):
    def holds(cells):
        return not any(
            (y, x) in cells and (y + 1, x + 2) in grid and (y + 1, x + 1) not in cells for y, x in grid.cells
        )

    compare(grid, lambda layer: forbid(layer, "#??/?."), holds, some_known(grid, Random(3), 10))


@on_grids
def test_dominoes(grid):
    compare(grid, dominoes, lambda cells: all(len(part) == 2 for part in groups(cells, grid.neighbors)))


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

    def each_way(cells):
        return count > 0 and set(seen_from(grid, cell, cells)) <= {0, count - 1}

    compare(grid, lambda layer: sees(layer, counts), in_all, known)
    compare(grid, lambda layer: sees_one_way(layer, counts), each_way, known)


@on_grids
def test_counts_at_vertices_and_distinct_labels(grid):
    counts, labels = {(1, 1): 1, (0, 0): "?", grid.size: 0}, {(y, x): x * y % 2 for y, x in grid.cells[1:]}

    def counted(cells):
        return all(n in ("?", len(cells.intersection(grid.cells_at(v)))) for v, n in counts.items())

    def distinct(cells):
        lines = [[labels[cell] for cell in line if cell in cells and cell in labels] for line in grid.lines]
        return all(len(set(line)) == len(line) for line in lines)

    compare(grid, lambda layer: count_at_vertices(layer, counts), counted)
    compare(grid, lambda layer: keep_distinct(layer, labels), distinct)


def test_whole_rooms_and_disjoint():
    grid, solver = Grid(1, 5), Solver()
    a, b, c, d, e = grid.cells
    layer = whole_rooms(solver, grid, [[a, b], [c], [d], [e]], false_at={c})
    disjoint(BoolLayer.new(solver, grid, [a, e], {e: True}), layer)
    assert admitted(layer) == set(map(frozenset, [(), (d,), (a, b), (a, b, d)]))


@pytest.mark.parametrize("seed", range(20))
def test_rules_of_rooms(monkeypatch, seed):
    set_threshold(monkeypatch, "uncrowded_room_count", 0)
    random = Random(seed)
    grid = random.choice((Grid(1, 6), Grid(2, 5), Grid(3, 3)))
    walls = {edge for edge in grid.edges if random.random() < seed / 40}
    rooms = grid.rooms(walls)
    numbers = {room[0]: random.randint(0, len(room) // 2 + 1) for room in rooms if random.random() < 0.6}
    room_of = {cell: room for room in rooms for cell in room}

    def size(cells, cell):
        return len(cells.intersection(room_of[cell]))

    def islands(cells):
        return (
            all(size(cells, r[0]) == numbers.get(r[0], size(cells, r[0]) or 1) for r in rooms)
            and all(is_connected(cells.intersection(room), grid.neighbors) for room in rooms)
            and not any(map(cells.issuperset, walls))
            and not any(room_of[a] != room_of[b] and size(cells, a) == size(cells, b) > 0 for a, b in walls)
        )

    def scatter(cells):
        return (
            all(size(cells, cell) == count for cell, count in numbers.items())
            and not any(map(cells.issuperset, grid.edges))
            and is_connected(set(grid.cells) - cells, grid.neighbors)
        )

    def crosses_once(cells):
        runs = [list(run) for line in grid.lines for true, run in groupby(line, cells.__contains__) if true]
        return all(len(walls.intersection(product(run, run))) < 2 for run in runs)

    compare(grid, lambda layer: Islands(layer, walls, numbers).neighbors_differ(), islands)
    compare(grid, lambda layer: scattered_in_rooms(layer, rooms, numbers), scatter)
    compare(grid, lambda layer: cross_one_wall(layer, walls), crosses_once)


@pytest.mark.parametrize(("top", "left", "count"), [(0, 0, 6), (0, 1, 5), (0, 1, 6), (1, 1, 5), (1, 1, 7)])
def test_the_bound_on_waste_loses_no_answer(monkeypatch, top, left, count):
    grid = Grid(5, 6)
    room = [(y, x) for y, x in grid.cells if top <= y < top + 4 - top and left <= x < left + 4 + top]
    found = []
    for threshold in (0, 100):
        set_threshold(monkeypatch, "uncrowded_room_count", threshold)
        layer = BoolLayer.new(Solver(), grid, grid.cells, dict.fromkeys(set(grid.cells) - set(room), False))
        scattered_in_rooms(layer, [room], {room[0]: count})
        found.append(admitted(layer))
    assert found[0] == found[1]
    assert found[0]


def test_runs():
    grid, random = Grid(3, 4), Random(4)

    def lengths(cells):
        runs = [groupby(line, cells.__contains__) for line in grid.lines]
        return tuple(tuple(len(list(run)) for true, run in line if true) for line in runs)

    pictures = {}
    for bits in product((0, 1), repeat=12):
        cells = frozenset(compress(grid.cells, bits))
        pictures.setdefault(lengths(cells), set()).add(cells)
    ambiguous = [clues for clues, all_cells in pictures.items() if len(all_cells) > 1]
    chosen = random.sample(list(pictures), 100) + random.sample(ambiguous, 100)
    crossed = [a[:3] + b[3:] for a, b in product(chosen[-12:], repeat=2)]
    for clues in (*chosen, *crossed, ((0,), *[()] * 6), ((10**6,), *[()] * 6)):
        runs = Runs(grid, clues)
        layer = BoolLayer.new(Solver(), grid, grid.cells, runs.known)
        runs.require(layer)
        assert admitted(layer) == pictures.get(clues, set())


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
