"""Constraints on blocks and pieces admit just the shadings that plain Python accepts."""

from itertools import combinations

import pytest

from cspuz.checking.regions import shape_of
from cspuz.genre import Genre, stock
from cspuz.genre.judging import completed, violations
from cspuz.polyomino import Polyomino
from cspuz.rules.pieces import piece_rules
from cspuz.solver import Solver
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.shading.blocks import Blocks
from cspuz.vocabulary.shading.pieces import tetrominoes_in_rooms
from cspuz.vocabulary.shapes import TETROMINOES
from solvers.shading.slicy import TETRAHEXES
from tests.shadings import GRID, admitted, agree, block_at, blocks_of
from tests.thresholds import set_threshold
from urlcodecs import Grid, HexBoard, Puzzle
from urlcodecs.formats.lits import FORMAT

HEXAGONS = HexBoard(3, 2, 3)
SHAPES = {Grid: TETROMINOES.values(), HexBoard: list(map(Polyomino.from_drawing, TETRAHEXES))}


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
    genre = Genre(
        FORMAT,
        "",
        "",
        piece_rules("four", SHAPES[type(board)], "Four.", "4。", per_room=per_room),
        clues=[stock.ROOM_WALLS],
        answer=[stock.shading()],
    )
    puzzle = Puzzle("lits", board, {"wall": dict.fromkeys(walls, True)})
    expected = {
        shaded
        for shaded in map(frozenset, combinations(board.cells, 8))
        if not any(
            violations(genre, puzzle, completed(genre, puzzle, {"shaded": dict.fromkeys(shaded, True)}))
        )
        and not (joined and len(blocks_of(shaded, board)) > 1)
    }
    options = {"per_room": per_room, "solid": True, "joined": joined}
    assert expected
    assert admitted(board, lambda cells: tetrominoes_in_rooms(cells, walls, **options)) == expected
