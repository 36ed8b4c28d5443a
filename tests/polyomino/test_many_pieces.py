"""Colouring arguments, and the beam search that goes before the full one."""

import random

import pytest

from cspuz.polyomino import Piece, Polyomino, tile
from cspuz.polyomino.search import beam, covers
from tests.polyomino import brute_force
from tests.polyomino.test_tile import BOUNDS, SHAPES, check_against_brute_force


@pytest.mark.parametrize(
    ("board", "pieces", "colouring", "ending"),
    [
        ("15x14", "hexominoes", "chessboard", "105 dark cells, but the pieces always cover an even number"),
        ("5x4", "tetrominoes", "chessboard", "10 dark cells, but the pieces always cover an odd number"),
        ("10x10", "L4*", "every other row", "50 dark cells, but the pieces always cover an odd number"),
        ("10x10", "I4*", "every other cell", "25 dark cells, but the pieces always cover an even number"),
        (
            ".###/####/####/###.",
            "domino*",
            "chessboard",
            "6 dark cells, but the pieces always cover exactly 7",
        ),
        (".####/#####/#####/#####/#####", "###*", "diagonal", "but the pieces always cover exactly 8"),
    ],
)
def test_a_colouring_is_the_reason(board, pieces, colouring, ending):
    result = tile(board, pieces, count=True)
    assert (result.total, result.complete) == (0, True)
    assert colouring in result.reason and result.reason.endswith(ending)


def test_no_colouring_rules_out_a_board_that_has_a_tiling():
    rng, coloured = random.Random(0), 0
    for _ in range(400):
        cells = brute_force.random_board(rng, [2, 3, 3, 4, 4])
        turns, flips = rng.random() < 0.5, rng.random() < 0.5
        drawings = rng.choices(SHAPES[1:], k=rng.randint(1, 3))
        pieces = [Piece(Polyomino.from_drawing(each), "", *rng.choice(BOUNDS)) for each in drawings]
        if "colour" in (tile(brute_force.drawing(cells), pieces, turns=turns, flips=flips).reason or ""):
            coloured += 1
            bounds = [(piece.shape.cells, piece.least, piece.most) for piece in pieces]
            assert not brute_force.tilings(cells, bounds, turns, flips)
    assert coloured > 15


@pytest.mark.parametrize("seed", range(12))
def test_a_beam_before_the_full_search_loses_and_repeats_nothing(seed, monkeypatch):
    monkeypatch.setattr(covers, "_MANY_PIECES", 0)
    monkeypatch.setattr(beam, "_WIDTHS", (1, 3, 3))
    check_against_brute_force(seed)


def test_all_hexominoes_tile_a_frame(monkeypatch):
    monkeypatch.delattr(covers.Covers, "_every")
    frame = [(y, x) for y in range(15) for x in range(15) if abs(y - 7) > 1 or abs(x - 7) > 2]
    (tiling,) = tile(frame, "hexominoes").tilings
    assert len({part.shape.canonical() for part in tiling.parts}) == 35
