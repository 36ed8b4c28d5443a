"""What rules added to a region genre can rely on."""

from dataclasses import replace

import pytest

from cspuz.genre import Model, Shortcut
from cspuz.genre.registry import find_genre
from cspuz.genre.solving import PuzzleSearch
from cspuz.rules.regions import REGIONS
from urlcodecs import decode


@pytest.mark.parametrize("name", ["shikaku", "fourcells", "fivecells", "pentominous"])
def test_the_chosen_placements_are_the_regions(name):
    genre = find_genre(name)
    puzzle = decode(genre.example).puzzle
    answer = PuzzleSearch(Model(genre, puzzle)).find()
    regions = puzzle.board.rooms(answer.marked("wall"))

    def answers(agree):
        def constrain(m, puzzle):
            right = [one if sorted(cells) in regions else ~one for cells, one in m.view(REGIONS).placements()]
            m.all_of(right) if agree else m.not_all(right)

        extended = replace(genre, shortcuts=[*genre.shortcuts, Shortcut(constrain)])
        return list(PuzzleSearch(Model(extended, puzzle)).answers())

    assert answers(agree=True) == [answer]
    assert answers(agree=False) == []


@pytest.mark.parametrize("name", ["dbchoco", "fillomino", "fivecells", "fourcells", "sashigane", "shikaku"])
def test_a_count_can_take_the_place_of_its_dropped_rule(name):
    genre = find_genre(name)
    puzzle = decode(genre.example).puzzle
    (rule,) = [rule for rule in genre.all_rules if rule.count]

    def constrain(m, puzzle):
        for cell, clue in puzzle["number"].items():
            if (number := rule.count.number(clue)) is not None:
                true = m.bool_var()
                rule.count.require(m, puzzle, cell, number, true)
                rule.count.require(m, puzzle, cell, 99, ~true)

    lesser = genre.without(rule.name)
    lesser = replace(lesser, shortcuts=[*lesser.shortcuts, Shortcut(constrain)])
    assert list(PuzzleSearch(Model(lesser, puzzle)).answers()) == [PuzzleSearch(Model(genre, puzzle)).find()]
