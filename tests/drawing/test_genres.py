"""Every genre joins these tests by existing."""

from dataclasses import replace

import pytest

import cspuz
from cspuz.drawing import to_svg, to_text
from cspuz.genre.registry import find_genre, genre_ids


@pytest.mark.parametrize("name", genre_ids())
def test_the_example_looks_different_as_a_puzzle_and_solved(name):
    solved = cspuz.solve(find_genre(name).example).scenes()[0]
    alone = replace(solved, marks=None)
    blank = replace(alone, puzzle=replace(alone.puzzle, clues={}))
    for draw in (to_svg, to_text, lambda scene: to_text(scene, ascii=True)):
        assert draw(alone) not in map(draw, (solved, replace(solved, partial=True), blank))


@pytest.mark.parametrize("name", ["fillomino", "snakepit", "symmarea", "wafusuma"])
def test_an_answer_file_with_numbers_beside_its_walls_is_drawn(name):
    saved = cspuz.solve(find_genre(name).example).to_pzprv3()
    assert str(cspuz.verify(saved)).startswith("right\n")
    assert str(cspuz.hint(saved)).startswith("solved\n")
