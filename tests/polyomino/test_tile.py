import json
import random
from dataclasses import FrozenInstanceError

import pytest

from cspuz.errors import InputError
from cspuz.polyomino import PENTOMINOES, Piece, Polyomino, listing, tile, watch
from cspuz.polyomino.search import exact_cover
from tests.polyomino import brute_force

HOLED = "########/########/########/###..###/###..###/########/########/########"
SHAPES = ["#", "##", "#/#", "###", "##/#.", ".#/##", "##/##", "###/#..", "###/..#", "##./.##", "###/.#."]
BOUNDS = [(1, 1), (1, 1), (0, 1), (0, 1), (2, 2), (0, 2), (1, 3), (0, None), (0, None), (1, None)]


@pytest.mark.parametrize(
    ("board", "total", "distinct"),
    [("10x6", 9356, 2339), ("5x12", 4040, 1010), ("15x4", 1472, 368), ("3x20", 8, 2), (HOLED, 520, 65)],
)
def test_known_pentomino_counts(board, total, distinct):
    result = tile(board, count=True)
    assert (result.total, result.distinct, result.complete) == (total, distinct, True)


def test_counts_beyond_64_bits_and_64_cells():
    # Kasteleyn's formula gives these.
    assert tile("8x8", "domino*", count=True).total == 12_988_816
    assert tile("14x14", "domino*", count=True).total == 112_202_208_776_036_178_000_000


def test_states_of_several_words():
    # A straight piece of 9 on a short side of 9 reaches over more than 64 cells. Along the board, each column
    # is one upright piece or starts a block of nine level ones.
    ways = [1] * 9
    for length in range(9, 31):
        ways.append(ways[length - 1] + ways[length - 9])
    assert tile("30x9", "#########*", count=True).total == ways[30]
    assert tile("30x9", "#########*30", all=True).found == ways[30]


def random_case(seed):
    """A board, pieces and rules with at least one tiling; sometimes pieces are placed."""
    rng = random.Random(seed)
    while True:
        cells = brute_force.random_board(rng, [1, 2, 3, 3, 4, 4])
        turns, flips = rng.random() < 0.5, rng.random() < 0.5
        drawings = rng.choices(SHAPES[len(cells) > 8 :], k=rng.randint(1, 4))
        pieces = [Piece(Polyomino.from_drawing(each), "", *rng.choice(BOUNDS)) for each in drawings]
        found = brute_force.tilings(cells, [(p.shape.cells, p.least, p.most) for p in pieces], turns, flips)
        if len(found) > 1:
            break
    placed = []
    if rng.random() < 0.25:
        parts = min(sorted(map(sorted, tiling)) for tiling in found)
        placed = rng.sample(parts, min(len(parts), rng.randint(1, 2)))
        found = {tiling for tiling in found if tiling >= set(map(frozenset, placed))}
    arguments = {
        "board": brute_force.drawing(cells, placed),
        "pieces": pieces,
        "turns": turns,
        "flips": flips,
    }
    return arguments, found, brute_force.classes(found, cells, placed)


def check_against_brute_force(seed):
    arguments, found, classes = random_case(seed)
    counted = tile(**arguments, count=True)
    assert (counted.total, counted.distinct) == (len(found), classes)
    listed = brute_force.partitions(tile(**arguments, all=True).tilings)
    assert len(listed) == len(found) and set(listed) == found
    assert tile(**arguments, all=True, distinct=True).found == classes


@pytest.mark.parametrize("seed", range(120))
def test_agrees_with_brute_force(seed):
    check_against_brute_force(seed)


@pytest.mark.parametrize("seed", range(120, 135))
def test_agrees_with_brute_force_when_memory_is_short(seed, monkeypatch):
    monkeypatch.setattr(exact_cover, "MEMORY_BUDGET", 300)
    check_against_brute_force(seed)


def test_backends_list_what_brute_force_does(backend):
    cases = [case for case in map(random_case, range(30)) if len(case[1]) <= 20]
    assert len(cases) > 10
    for arguments, found, classes in cases:
        options = {**arguments, "backend": backend, "constrain": lambda model: None}
        assert sorted(map(sorted_parts, found)) == sorted(
            map(sorted_parts, brute_force.partitions(tile(**options, all=True).tilings))
        )
        counted = tile(**options, count=True)
        assert (counted.total, counted.distinct) == (len(found), classes)


def sorted_parts(tiling):
    return sorted(map(sorted, tiling))


@pytest.mark.parametrize("backend", ["auto", "pysat", "cpsat"])
def test_every_engine_finds_a_tiling_or_that_there_is_none(backend):
    (tiling,) = tile("5x5", "I,L,N,V,Z", backend=backend).tilings
    assert {part.name: part.shape.canonical() for part in tiling.parts} == {
        name: PENTOMINOES[name].canonical() for name in "ILNVZ"
    }
    none = tile("5x4", "L,P,U,Z", backend=backend)
    assert not none and none.complete and none.reason is None


def test_own_constraints(backend):
    def rules(model):
        model.solver.ensure(model.piece("P")[0, 0], ~model.wall[(2, 3), (2, 4)])

    def kept(tiling):
        return tiling.rows()[0][0] == "P" and any({(2, 3), (2, 4)} <= set(p.cells) for p in tiling.parts)

    every = tile("5x3", "pentominoes?", all=True).tilings
    found = tile("5x3", "pentominoes?", all=True, constrain=rules, backend=backend).tilings
    assert 0 < len(found) < len(every) and set(found) == set(filter(kept, every))


def test_constraints_see_placed_pieces_and_refuse_unknown_names():
    def needs(name):
        return lambda model: model.solver.ensure(model.piece(name)[0, 0])

    assert tile("UU###/U####/UU###", "U*2,X", constrain=needs("U"))
    assert not tile("UU###/U####/UU###", "U*2,X", constrain=needs("X"))
    with pytest.raises(InputError, match="no piece is named 'Q'"):
        tile("5x3", "U*2,X", constrain=needs("Q"))


def test_pieces_of_one_shape_are_interchangeable_and_keep_their_names():
    assert tile("2x2", "A=##,B=#/#", count=True).total == 2
    assert {part.name for part in tile("2x2", "A=##?,B=##?,C=##").tilings[0].parts} == {"A", "C"}


@pytest.mark.parametrize(
    ("board", "pieces", "reason"),
    [
        ("8x8", "pentominoes", "the board has 64 cells, but the pieces cover 60"),
        ("8x8", "pentominoes?", "cover at most 60"),
        ("2x2", "F,domino*", "cover at least 5"),
        ("7x7", "tetrominoes*", "always cover a multiple of 4"),
        ("7x1", "###*,I*", "no choice of the pieces"),
        ("IIIII/#####", "pentominoes", "5 free cells, but the remaining pieces cover 55"),
    ],
)
def test_areas_that_do_not_add_up_are_explained(board, pieces, reason):
    result = tile(board, pieces, count=True)
    assert reason in result.reason and reason in result.summary()
    assert (result.total, result.distinct, result.complete) == (0, 0, True)


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("FFFFF/#####", "has the shape of I"),
        ("FFFF#/#####", "does not have the shape of F"),
        ("AA###/#####", "none of the pieces"),
        ("IIIII/#####/IIIII", "one more copy of I"),
    ],
)
def test_placed_pieces_must_be_among_the_pieces(board, message):
    with pytest.raises(InputError, match=message):
        tile(board)


def test_a_board_that_is_already_full():
    for options in ({}, {"backend": "pysat"}):
        assert str(tile("AA\nBB", "domino*2", **options).tilings[0]) == "AA\nBB"
    result = tile("AA\nBB", "domino*2", count=True)
    assert (result.total, result.distinct) == (1, 1)


def test_one_tiling_of_a_large_board():
    assert len(tile("20x20", "pentominoes*").tilings[0].parts) == 80


def test_each_streams_and_limit_stops():
    seen = []
    result = tile("4x4", "domino*", limit=5, each=seen.append)
    assert (len(set(seen)), result.found, result.tilings, result.complete) == (5, 5, (), True)


def test_a_timeout_gives_an_incomplete_result():
    result = tile("20x20", "pentominoes*", count=True, timeout=0.05)
    assert (result.complete, result.stopped, result.distinct) == (False, "timeout", None)
    assert result.summary().startswith("Incomplete")


def test_ctrl_c_keeps_the_count_so_far(monkeypatch):
    monkeypatch.setattr(watch, "_REPORT_SECONDS", 0)
    monkeypatch.setattr(exact_cover, "_FIRST_SWEEP_WORDS", 0)

    def press_ctrl_c(progress):
        if progress.found:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        tile("8x8", "domino*", count=True, progress=press_ctrl_c)
    result = caught.value.result
    assert result.stopped == "interrupt" and 0 < result.total < 12_988_816


def test_a_list_too_long_to_keep_stops(monkeypatch):
    monkeypatch.setattr(listing, "_MAX_KEPT_BYTES", 100_000)
    result = tile("8x8", "domino*", all=True)
    assert result.stopped == "memory" and 0 < result.found == len(result.tilings)


@pytest.mark.parametrize(
    "options", [{"limit": 0}, {"count": True, "all": True}, {"backend": "z3"}, {"timeout": -1}]
)
def test_bad_options(options):
    with pytest.raises(InputError):
        tile("10x6", **options)


def test_too_many_placements_are_refused():
    with pytest.raises(InputError, match="too many ways"):
        tile("200x200", "pentominoes*")


def test_results_are_immutable_json_and_drawable():
    result = tile("##./###", "A=##/##,B=#")
    data = json.loads(json.dumps(result.to_json()))
    assert data["tilings"][0]["rows"] == [["A", "A", None], ["A", "A", "B"]]
    assert data["tilings"][0]["parts"][1] == {"name": "B", "cells": [[1, 2]]}
    assert (data["turns"], data["flips"], data["complete"]) == (True, True, True)
    assert "<svg" in result._repr_svg_() and "<svg" in result.tilings[0]._repr_svg_()
    with pytest.raises(FrozenInstanceError):
        result.found = 2
