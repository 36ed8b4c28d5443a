import random

import pytest

from cspuz.errors import InputError
from cspuz.polyomino import divide
from cspuz.polyomino.board import read_board
from cspuz.polyomino.search import divider, part_shapes
from cspuz.polyomino.search.bitboard import Bitboard
from cspuz.polyomino.watch import Watch
from tests.polyomino import brute_force


@pytest.mark.parametrize(
    ("board", "parts", "counts"),
    [("4x4", 4, (15, 6, 4)), ("6x6", 4, (139, 48, 37)), ("6x6", 2, (1018, 255, 255))],
)
def test_known_counts(board, parts, counts):
    result = divide(board, parts, count=True)
    assert (result.total, result.distinct, result.shapes) == counts
    assert sum(row.total for row in result.by_shape) == result.total
    data = result.to_json()
    assert (data["total"], data["distinct"], data["shapes"]) == counts


def test_many_small_parts_are_counted_without_listing():
    result = divide("8x8", 32, count=True)
    assert (result.total, result.shapes) == (12_988_816, 1)


def random_case(seed):
    rng = random.Random(seed)
    while True:
        cells = brute_force.random_board(rng, [2, 3, 4, 4])
        parts = rng.choice([k for k in range(2, len(cells) + 1) if len(cells) % k == 0][:3])
        flips = rng.random() < 0.5
        if (found := brute_force.divisions(cells, parts, flips)) or rng.random() < 0.1:
            return cells, parts, flips, found


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_brute_force(seed, monkeypatch):
    if seed % 2:
        monkeypatch.setattr(divider, "_PLAIN_STEPS", 0)
    cells, parts, flips, by_shape = random_case(seed)
    found = set().union(*by_shape.values())
    result = divide(cells, parts, count=True, flips=flips)
    assert (result.total, result.distinct) == (len(found), brute_force.classes(found, cells))
    assert {
        brute_force.forms(r.shape.cells, flips=flips): (r.total, r.distinct) for r in result.by_shape
    } == {shape: (len(each), brute_force.classes(each, cells)) for shape, each in by_shape.items()}
    listed = brute_force.partitions(divide(cells, parts, all=True, flips=flips).divisions)
    assert len(listed) == len(found) and set(listed) == found
    assert divide(cells, parts, all=True, distinct=True, flips=flips).found == result.distinct


@pytest.mark.parametrize(
    ("board", "parts"), [("4x4", 4), ("6x4", 3), ("6x4", 4), ("5x4", 2), ("#####/#####/##.##/#####/#####", 4)]
)
@pytest.mark.parametrize("flips", [True, False])
def test_both_searches_give_the_same_counts(board, parts, flips, monkeypatch):
    bits = Bitboard(read_board(board))
    counts = []
    for masks in (
        part_shapes.grown_shapes(bits, bits.free.bit_count() // parts, Watch()),
        part_shapes.MotionSearch(bits, parts, flips, Watch()).shapes(),
    ):
        monkeypatch.setattr(divider, "candidate_shapes", lambda *_, masks=masks: map(bits.cells, masks))
        counts.append(divide(board, parts, count=True, flips=flips).by_shape)
    assert counts[0] and counts[0] == counts[1]


def test_placed_pieces_are_parts():
    every = brute_force.partitions(divide("4x4", 4, all=True).divisions)
    corner = frozenset({(0, 0), (0, 1), (0, 2), (1, 0)})
    result = divide("AAA#/A###/####/####", 4, all=True)
    assert set(brute_force.partitions(result.divisions)) == {each for each in every if corner in each}
    assert [part.name for part in result.divisions[0].parts] == ["A", "B", "C", "D"]


@pytest.mark.parametrize(
    ("board", "parts", "reason"),
    [("5x5", 2, "not a multiple of 2"), ("AAA#/####", 2, "A has 3"), ("AAAB/##BB", 4, "has 3"),
     ("AAA/B##/BB#", 3, "not congruent")],
)  # fmt: skip
def test_hopeless_boards_are_explained(board, parts, reason):
    result = divide(board, parts, count=True)
    assert reason in result.reason and (result.total, result.distinct, result.shapes) == (0, 0, 0)


def test_one_part_is_the_board_if_that_is_connected():
    assert divide("##/#.", 1, count=True).total == 1
    assert divide("#.#", 1, count=True).total == 0


def test_one_division_of_a_large_board():
    assert len(divide("40x40", 4).divisions[0].parts) == 4


def test_a_stopped_count_keeps_what_it_has(monkeypatch):
    assert divide("10x10", 4, count=True, timeout=0.05).stopped == "timeout"
    monkeypatch.setattr(divider, "_MAX_SHAPES", 5)
    result = divide("6x6", 2, count=True)
    assert (result.stopped, result.shapes, result.complete) == ("memory", 5, False)


@pytest.mark.parametrize(("board", "parts"), [("4x4", 0), ("4x4", -2), ("4x4", 2.0), ("200x200", 2)])
def test_bad_arguments(board, parts):
    with pytest.raises(InputError):
        divide(board, parts)
