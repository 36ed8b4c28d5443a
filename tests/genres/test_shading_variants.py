"""What variants need of the shading genres: rules to drop, counts to reread, and other pieces."""

from dataclasses import replace

import pytest

from cspuz.genre import Model
from cspuz.genre.answers import ViewedAnswer
from cspuz.genre.judging import completed, violations
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.rules.pieces import piece_rules
from cspuz.rules.shading import SOME_SHADED
from cspuz.vocabulary.shading.room_pieces import orientations
from cspuz.vocabulary.shapes import PENTOMINOES, Polyomino
from solvers.shading.slicy import TETRAHEXES
from tests.brute_force import subsets
from urlcodecs import Grid, Puzzle

COUNTING = ["aquapelago", "cave", "cbanana", "creek", "heyawake", "kurotto", "nurikabe", "nurimisaki"]


def shadings(model):
    return {frozenset(answer.marked("shaded")) for answer in PuzzleSearch(model).answers()}


def as_answer(genre, puzzle, shaded):
    return completed(genre, puzzle, {"shaded": dict.fromkeys(shaded, True)})


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("lits", "every-room"),
        ("shimaguni", "every-room"),
        ("heyawake", "shaded-apart"),
        ("heyawake", "room-count"),
        ("nurikabe", "block-size"),
        ("nurimisaki", "cells-in-sight"),
    ],
)
def test_a_rule_can_be_dropped(name, rule):
    assert rule in find_genre(name).droppable()


@pytest.mark.parametrize("name", COUNTING)
@pytest.mark.parametrize("number", [-1, 0, 1, 2, 3, 6, 50])
def test_a_count_holds_for_any_number_just_when_asked(name, number):
    genre = find_genre(name)
    (count,) = [rule.count for rule in genre.all_rules if rule.count]
    genre = replace(genre, rules=[SOME_SHADED], shortcuts=[])
    puzzle, position, switch = Puzzle(name, Grid.of(2, 3), {}), (1, 1), (0, 0)
    model = Model(genre, puzzle)
    count.require(model, puzzle, position, number, model.bools("shaded")[switch])
    measured = {
        shaded: count.measure(puzzle, ViewedAnswer(as_answer(genre, puzzle, shaded), puzzle, {}), position)
        for shaded in subsets(puzzle.board.cells)[1:]
    }
    assert max(measured.values()) <= count.most(puzzle, position)
    assert shadings(model) == {
        shaded for shaded in measured if switch not in shaded or measured[shaded] == number
    }


@pytest.mark.parametrize("letters", ["LP", "NUVY", "".join(PENTOMINOES)])
def test_lits_with_pentominoes(letters):
    lits = find_genre("lits")
    pieces = piece_rules("pentominoes", map(PENTOMINOES.get, letters), "Five.", "5。")
    genre = replace(lits, rules=pieces)
    puzzle = Puzzle("lits", Grid.of(4, 4), {"wall": {((1, x), (2, x)): True for x in range(4)}})
    top, bottom = (
        [s for s in subsets(half) if len(s) == 5] for half in (puzzle.board.cells[:8], puzzle.board.cells[8:])
    )
    accepted = {
        a | b
        for a in top
        for b in bottom
        if not any(violations(genre, puzzle, as_answer(genre, puzzle, a | b)))
    }
    assert shadings(Model(genre, puzzle)) == accepted != set()


def test_slicy_lists_all_44_ways_to_lay_four_hexagons():
    shapes = map(Polyomino.from_drawing, TETRAHEXES)
    assert len({form for shape in shapes for form in orientations(shape.cells, hexagonal=True)}) == 44
