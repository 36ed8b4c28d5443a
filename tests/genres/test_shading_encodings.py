"""The shading genres' own encodings admit just the shadings that plain Python accepts."""

from collections import Counter
from itertools import compress, groupby, product
from random import Random

import pytest

from cspuz.checking.groups import groups
from cspuz.checking.regions import is_rectangle, shape_of
from cspuz.polyomino import Polyomino
from cspuz.solver import Solver
from cspuz.vocabulary.connectivity import connected
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.patterns import not_adjacent
from cspuz.vocabulary.rooms import count_in_rooms, cross_one_wall
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, no_rectangles, rectangle_area
from solvers.shading._bank import place_bank
from solvers.shading._block_contacts import connected_between
from solvers.shading._block_sizes import BlockSizes
from solvers.shading._clued_chains import touches_another, unlike_in_chains
from solvers.shading._counting_up import sizes_count_up_in_chains
from solvers.shading._crowded_rooms import limit_crowding
from solvers.shading._room_islands import Islands
from solvers.shading._runs import Runs
from tests.brute_force import true_sets
from tests.shadings import GRID, admitted, agree, answers_of, block_at, blocks_of, compare, is_connected
from tests.thresholds import set_threshold
from urlcodecs import Grid


def chains(grid, cells):
    return [groups(chain, grid.neighbors) for chain in groups(cells, grid.around)]


def scattered_in_rooms(cells, rooms, numbers):
    not_adjacent(cells)
    connected(~cells)
    count_in_rooms(cells, rooms, numbers)
    limit_crowding(cells, rooms, numbers)


def fits_clues(blocks, clues):
    held = [[clues[cell] for cell in block if cell in clues] for block in blocks]
    return len(blocks) == len(clues) and all(own in (["?"], [len(b)]) for own, b in zip(held, blocks))


@pytest.mark.parametrize("listed", [0, 3])
def test_sizes_at_every_cell(listed, monkeypatch):
    set_threshold(monkeypatch, "listed_block_cells", listed)

    def state(cells):
        sizes = BlockSizes(cells)
        cells.solver.none_of(sizes.exactly(0)[0, 0], sizes.exactly(2), sizes.at_least(6))
        cells.solver.any_of(sizes.exactly(4))

    agree(GRID, state, lambda s: 4 in (sizes := set(map(len, blocks_of(s)))) and sizes <= {1, 3, 4, 5})


@pytest.mark.parametrize("sparse_from", [0, 100])
def test_cells_stay_connected_between_blocks(sparse_from, monkeypatch, backend):
    set_threshold(monkeypatch, "cells_per_sparse_block", sparse_from)
    clues = {(0, 0): "?", (1, 2): 2}
    agree(
        GRID,
        lambda cells: connected_between(~cells, Blocks(cells).one_clue_each(clues).values()),
        lambda s: fits_clues(blocks_of(s), clues) and len(blocks_of(set(GRID.cells) - s)) == 1,
        backend,
    )


def test_chains_of_unlike_blocks(backend):
    clues = {(0, 0): "?", (2, 1): "?", (0, 3): "?"}

    def state(cells):
        blocks = Blocks(cells)
        for block in blocks.one_clue_each(clues).values():
            touches_another(cells, block)
        unlike_in_chains(blocks, clues)

    def accepts(shaded):
        return fits_clues(blocks_of(shaded), clues) and all(
            1 < len(chain) == len(set(map(shape_of, chain))) for chain in chains(GRID, shaded)
        )

    agree(GRID, state, accepts, backend)


def test_chains_that_count_up():
    agree(
        GRID,
        lambda cells: sizes_count_up_in_chains(BlockSizes(cells)),
        lambda s: all(sorted(map(len, c)) == [*range(1, max(len(c), 2) + 1)] for c in chains(GRID, s)),
    )


@pytest.mark.parametrize("given", [(0, 0), (1, 1)])
def test_trying_compact_blocks_first_loses_no_chain(given, monkeypatch):
    def chains_found():
        cells = BoolLayer.new(Solver(), GRID, GRID.cells, {given: True})
        sizes = BlockSizes(cells)
        cells.solver.all_of(sizes.exactly(3)[given])
        sizes_count_up_in_chains(sizes, [3])
        return true_sets(cells, "pysat")

    plain = chains_found()
    set_threshold(monkeypatch, "freely_chained_size", 0)
    assert plain
    assert chains_found() == plain


@pytest.mark.parametrize("drawings", [["##", "#./##"], ["###", "#", "#"], ["##/##", "#"]])
def test_the_bound_on_waste_loses_no_packing(drawings, monkeypatch):
    def packings(vertices_per_spare):
        set_threshold(monkeypatch, "vertices_per_spare", vertices_per_spare)
        bank = map(Polyomino.from_drawing, drawings)
        return admitted(GRID, lambda cells: place_bank(cells, bank, rest_connected=True))

    assert packings(0) == packings(1000) != set()


def test_rectangles():
    def state(cells):
        all_rectangles(cells)
        rectangle_area(cells, (1, 1), 4)

    agree(GRID, state, lambda s: all(map(is_rectangle, blocks_of(s))) and len(block_at((1, 1), s)) in (0, 4))
    agree(GRID, no_rectangles, lambda shaded: not any(map(is_rectangle, blocks_of(shaded))))


@pytest.mark.parametrize("rest_connected", [False, True])
@pytest.mark.parametrize("drawings", ["", "##/#. # #", "#### ##", "###/###/### "])
def test_a_bank(drawings, rest_connected):
    bank = list(map(Polyomino.from_drawing, drawings.split()))
    wanted = Counter(shape_of(shape.cells) for shape in bank)
    agree(
        GRID,
        lambda cells: place_bank(cells, bank, rest_connected=rest_connected),
        lambda shaded: (
            Counter(map(shape_of, blocks_of(shaded))) == wanted
            and not (rest_connected and len(blocks_of(set(GRID.cells) - shaded)) > 1)
        ),
    )


@pytest.mark.parametrize("drawing", ["#.#", "#####"])
def test_a_piece_that_cannot_be_a_block(drawing, backend):
    assert not admitted(GRID, lambda cells: place_bank(cells, [Polyomino.from_drawing(drawing)]), backend)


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
        found.append(answers_of(layer))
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
        assert answers_of(layer) == pictures.get(clues, set())
