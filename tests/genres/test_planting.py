"""Planting must pass sound models, and catch one that loses answers only on larger boards."""

import dataclasses

import pytest

from cspuz.genre import Shortcut
from cspuz.genre.registry import find_genre
from cspuz.testing import plant
from urlcodecs import Grid, Puzzle


def blank(name):
    return Puzzle(name, Grid.of(8, 9), {})


@pytest.mark.parametrize("name", ["kurotto", "heyawake", "cbanana", "slitherlink", "icewalk", "fillomino"])
def test_planted_answers_are_admitted(name):
    report = plant(find_genre(name), [blank(name)], steps=6, seconds=60)
    assert (report.faults, report.counts["planted"]) == ([], 6)


def test_a_slip_beyond_the_small_boards_is_caught():
    genre = find_genre("kurotto")

    def slip(m, puzzle):
        m.none_of(m.bools("shaded").at(cell for cell in puzzle.board.cells if cell[1] > 6))

    report = plant(
        dataclasses.replace(genre, shortcuts=[Shortcut(slip)]), [blank("kurotto")], steps=40, seconds=60
    )
    assert "the model misses" in report.faults[0]
