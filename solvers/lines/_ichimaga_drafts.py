"""Drafts for the Ichimaga genres: empty circles, which get their numbers one at a time."""

from dataclasses import replace
from math import dist
from random import Random

from cspuz.genre import Drafting, Recipe
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks


def _empty_circles(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    return replace(blank, clues={"number": dict.fromkeys(random.sample(blank.board.cells, wanted), UNKNOWN)})


def _with_circle_changed(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle:
    circles = sorted(puzzle["number"], key=lambda cell: dist(cell, spot) + 2 * random.random())
    if not circles or random.random() < 0.1:
        return puzzle.with_clue("number", spot, None if spot in circles else UNKNOWN)
    return puzzle.with_clue("number", circles[0], random.choice((1, 2, 2, 3, 3, 4)))


CIRCLE_BY_CIRCLE = Recipe(0.3, drafting=Drafting(_empty_circles, _with_circle_changed))
