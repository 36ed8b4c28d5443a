"""Genres whose answers differ in too many marks for the soak's patches, against every whole candidate."""

from dataclasses import replace
from itertools import pairwise, permutations, product
from random import Random

import pytest

from cspuz.genre.judging import completed
from cspuz.genre.registry import find_genre
from cspuz.testing.brute_force import accepts
from cspuz.testing.stream import answers_of
from solvers.lines._tajmahal_squares import squares
from urlcodecs import UNKNOWN, Grid, Puzzle
from urlcodecs.geometry import edge_between


def walks(puzzle):
    paths = [list(puzzle["symbol"])]
    for path in paths:
        onward = [cell for cell in puzzle.board.neighbors[path[-1]] if cell not in (*path, *puzzle["hole"])]
        paths += [[*path, cell] for cell in onward if 2 * len(path) < len(puzzle.board.cells)]
        yield {"line": {edge_between(*step): True for step in pairwise(path)}}


def orders(puzzle):
    for stones in permutations(puzzle["stone"]):
        yield {"number": {stone: number for number, stone in enumerate(stones, 1)}}


def choices_of_squares(puzzle):
    for chosen in product(*squares(puzzle).values()):
        yield {"line": {side: True for square in chosen for side in square.sides}}


@pytest.mark.parametrize(
    ("name", "size", "candidates", "dropped"),
    [
        ("recoil", (4, 4), walks, ()),
        ("recoil", (3, 5), walks, ("every-cell",)),
        ("goishi", (3, 4), orders, ()),
        ("tajmahal", (4, 5), choices_of_squares, ()),
        ("tajmahal", (5, 5), choices_of_squares, ("squares-connected",)),
    ],
)
def test_the_model_has_every_answer(name, size, candidates, dropped):
    genre, random = find_genre(name), Random(name)
    lesser = genre.without(*dropped) if dropped else genre
    blank, found = genre.bound(Puzzle(name, Grid(*size))), 0
    for _ in range(8):
        if not (puzzle := genre.recipe.drafting.first(blank, 5, random)):
            continue
        if name == "tajmahal":
            puzzle = replace(puzzle, clues={"number": dict.fromkeys(puzzle["number"], UNKNOWN)})
        drawn = (completed(genre, puzzle, marks) for marks in candidates(puzzle))
        right, answers = [one for one in drawn if accepts(lesser, puzzle, one)], answers_of(lesser, puzzle)
        assert len(answers) == len(right) and all(one in answers for one in right)
        found += len(right)
    assert found >= 5
