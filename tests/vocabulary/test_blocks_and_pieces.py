"""Constraints on blocks and pieces admit just the shadings that plain Python accepts."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from cspuz.checking.blocks import chains, room_piece_faults
from cspuz.checking.groups import groups
from cspuz.checking.regions import is_rectangle, shape_of
from cspuz.polyomino import Polyomino
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.block_sizes import BlockSizes
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.chains import sizes_count_up_in_chains, touches_another, unlike_in_chains
from cspuz.vocabulary.shading.enclosures import connected_between
from cspuz.vocabulary.shading.pieces import place_bank, tetrominoes_in_rooms
from cspuz.vocabulary.shading.rectangular_blocks import all_rectangles, no_rectangles, rectangle_area
from tests.brute_force import subsets, true_sets
from tests.thresholds import set_threshold
from urlcodecs import Grid, HexBoard

GRID = Grid(3, 4)
HEXAGONS = HexBoard(3, 2, 3)


@cache
def shadings(board):
    return subsets(board.cells)


def admitted(board, state, backend="pysat"):
    cells = BoolLayer.new(Solver(), board, board.cells)
    state(cells)
    return true_sets(cells, backend)


def agree(board, state, accepts, backend="pysat"):
    expected = set(filter(accepts, shadings(board)))
    assert expected
    assert admitted(board, state, backend) == expected


def blocks_of(shaded, board=GRID):
    return groups(shaded, board.neighbors)


def block_at(cell, shaded, neighbors=GRID.neighbors):
    return next((block for block in groups(shaded, neighbors) if cell in block), [])


def fits_clues(blocks, clues):
    held = [[clues[cell] for cell in block if cell in clues] for block in blocks]
    return len(blocks) == len(clues) and all(own in (["?"], [len(b)]) for own, b in zip(held, blocks))


@pytest.fixture(params=[None, "natively_counted_block", "layered_block_work"])
def encoding(request, monkeypatch):
    if request.param:
        set_threshold(monkeypatch, request.param, 0)


@pytest.mark.usefixtures("encoding")
@pytest.mark.parametrize("board", [Grid(3, 3), HexBoard(3, 2, 2), Grid(7, 1)])
@pytest.mark.parametrize("size", [0, 1, 4, 7, 10**6])
def test_a_block_has_its_size_or_is_absent(board, size):
    cell = board.cells[1]
    agree(
        board,
        lambda cells: Blocks(cells).holding(cell, size),
        lambda shaded: len(block_at(cell, shaded, board.neighbors)) in (0, size),
    )


@pytest.mark.usefixtures("encoding")
def test_blocks_by_corners():
    corners = {cell: set(GRID.around[cell]) - set(GRID.neighbors[cell]) for cell in GRID.cells}
    agree(
        GRID,
        lambda cells: Blocks(cells, corners=True).holding((0, 0), 4),
        lambda shaded: len(block_at((0, 0), shaded, corners)) in (0, 4),
    )


def test_a_block_of_any_size_knows_its_cells():
    agree(
        GRID,
        lambda cells: cells.solver.all_of(Blocks(cells).holding((0, 0))[2, 3]),
        lambda shaded: (2, 3) in block_at((0, 0), shaded),
    )


def test_a_size_holds_only_when_asked():
    agree(
        GRID,
        lambda cells: Blocks(cells).holding((1, 1), 3, when=cells[0, 3]),
        lambda shaded: (0, 3) not in shaded or len(block_at((1, 1), shaded)) in (0, 3),
    )


@pytest.mark.parametrize("cell", [(-1, 2), (0, 5), (9, 9)])
def test_no_block_lies_off_the_board(cell):
    assert not list(Blocks(BoolLayer.new(Solver(), GRID, GRID.cells)).holding(cell, 2))


@pytest.mark.usefixtures("encoding")
@pytest.mark.parametrize("total", [0, 3, 8])
def test_blocks_beside_a_cell(total):
    def state(cells):
        cells.solver.none_of(cells[1, 1])
        Blocks(cells).beside((1, 1), total)

    agree(GRID, state, lambda s: (1, 1) not in s and len(block_at((1, 1), s | {(1, 1)})) == total + 1)


@pytest.mark.parametrize("wanted", [True, False])
def test_the_shape_of_a_block(wanted):
    shape = Polyomino.from_drawing("###/#..")
    agree(
        GRID,
        lambda cells: cells.solver.ensure(Blocks(cells).has_shape((1, 1), shape) == wanted),
        lambda s: ((1, 1) in s and shape_of(block_at((1, 1), s)) == shape_of(shape.cells)) == wanted,
    )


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


@pytest.mark.parametrize("joined", [False, True])
@pytest.mark.parametrize(
    ("board", "walls", "per_room"),
    [
        (GRID, [((y, 1), (y, 2)) for y in range(3)] + [((0, 0), (0, 1))], 1),
        (GRID, [((0, 1), (0, 2)), ((1, 1), (1, 2))], 2),
        (HEXAGONS, [(a, b) for a, b in HEXAGONS.edges if a[0] < 2 <= b[0]], 1),
    ],
)
def test_tetrominoes_in_rooms(board, walls, per_room, joined):
    expected = {
        shaded
        for shaded in map(frozenset, combinations(board.cells, 8))
        if not any(room_piece_faults(board, walls, shaded, "shaded", per_room))
        and not (joined and len(blocks_of(shaded, board)) > 1)
    }
    options = {"per_room": per_room, "solid": True, "joined": joined}
    assert expected
    assert admitted(board, lambda cells: tetrominoes_in_rooms(cells, walls, **options)) == expected
