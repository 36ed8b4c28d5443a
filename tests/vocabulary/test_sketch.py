"""A sketch may only settle what every answer shares, also on boards too large for the soak."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cspuz.engine.formula import TRUE
from cspuz.engine.search import Search
from cspuz.genre.model import Model
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.vocabulary.lines.sketch import LoopSketch
from cspuz.vocabulary.lines.spots import Spots
from cspuz.workbench.changes import loosenable, loosening
from urlcodecs import decode
from urlcodecs.geometry import DOWN, LEFT, Grid

SKETCHED = ["castle", "country", "geradeweg", "koburin", "masyu", "slitherlink", "yajilin"]


def assert_loses_no_answer(genre, puzzle):
    sketched, plain = Model(genre, puzzle), Model(genre.with_fewest_shortcuts, puzzle)
    links = plain.bools("line").literals
    settled = sketched.bools("line").literals.items()
    plain.formula.clauses.append([-own * links[edge] for edge, own in settled if abs(own) == TRUE])
    assert Search(plain.formula).solve() is None
    assert list(islice(PuzzleSearch(sketched).answers(), 4))


@pytest.mark.parametrize("name", SKETCHED)
def test_no_answer_goes_against_the_sketch_as_clues_are_loosened(name):
    genre, random = find_genre(name), Random(name)
    puzzle = decode(genre.example).puzzle
    clues = loosenable(genre, puzzle)
    for count in range(min(len(clues), 5)):
        assert_loses_no_answer(genre, loosening(genre, random.sample(clues, count)).applied(puzzle))


def test_a_board_too_large_to_sketch_has_the_same_answer(monkeypatch):
    genre = find_genre("moonsun")
    puzzle = decode(genre.example).puzzle
    expected = list(PuzzleSearch(Model(replace(genre, shortcuts=()), puzzle)).answers())
    monkeypatch.setattr("cspuz.rules.sketching.Tuning.sketched_cells", 0)
    assert list(PuzzleSearch(Model(genre, puzzle)).answers()) == expected


@pytest.mark.parametrize("on_sides", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (1, 4), (3, 1), (3, 4)])
def test_spots_come_in_the_order_of_the_grid(size, on_sides):
    spots, grid = Spots(*size, on_sides), Grid(*size)
    bits = [1 << place for place in range(spots.size)]
    assert list(spots.at_links(bits)) == [spots.edges([e]) for e in (grid.sides if on_sides else grid.edges)]
    points = map(spots.vertices, zip(grid.vertices)) if on_sides else map(spots.cells, zip(grid.cells))
    assert list(spots.at_points(bits)) == list(points)
    assert spots.each_cell(spots.cells(grid.cells)) == list(grid.cells)


def test_an_arrow_counts_only_up_to_the_next():
    spots = Spots(4, 3, False)
    found = spots.stretches([((0, 1), DOWN, 3), ((2, 1), DOWN, 1), ((2, 2), LEFT, 2)])
    assert {(*spots.each_cell(ray & spots.points), count) for ray, _, count in found} == {
        ((1, 1), (2, 1), 2),
        ((3, 1), 1),
        ((2, 0), (2, 1), 2),
    }


@pytest.mark.parametrize(("width", "has_answer"), [(2, True), (5, False)])
def test_two_closed_paths_are_no_answer(width, has_answer):
    sketch = LoopSketch(spots := Spots(2, width, False))
    sketch.yes = spots.points & ~spots.cells([(0, 2), (1, 2)])
    sketch.no |= spots.points ^ sketch.yes
    assert sketch.settle() == has_answer
