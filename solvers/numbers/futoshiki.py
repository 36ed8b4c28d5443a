"""Futoshiki. Minarism has its signs too, but no given numbers."""

from dataclasses import replace
from random import Random

from cspuz.genre import MARKS, Genre, Recipe, domains, stock
from cspuz.rules.digits import LATIN_SQUARE
from solvers.numbers._inequalities import INEQUALITY, SIGNS, true_sign
from solvers.numbers._latin_drafts import random_latin_square
from urlcodecs import Puzzle
from urlcodecs.formats.futoshiki import FORMAT

_SHARE_GIVEN = 0.2


def signs_and_givens(blank: Puzzle, random: Random) -> Puzzle:
    square = random_latin_square(blank.grid, random)
    signs = {edge: true_sign(square, edge) for edge in blank.grid.edges}
    givens = {cell: number for cell, number in square.items() if random.random() < _SHARE_GIVEN}
    return replace(blank, clues={"sign": signs, "number": givens})


GENRE = Genre(
    FORMAT,
    name="Futoshiki",
    name_ja="不等式",
    rules=[
        MARKS.worded(
            "Fill each empty cell with a number from 1 to the board's size.",
            "空いているマスに、1から盤面の大きさまでの数字を入れます。",
        ),
        *LATIN_SQUARE,
        INEQUALITY,
    ],
    example="futoshiki/4/4/l0c0b0b1al2o",
    clues=[
        SIGNS,
        replace(
            stock.given_digits(stock.longer_side),
            legal=lambda puzzle: domains.numbers(1, stock.longer_side(puzzle)),
        ),
    ],
    answer=[stock.digits(stock.longer_side)],
    recipe=Recipe(0.01, layout=signs_and_givens),
)
