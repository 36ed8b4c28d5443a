"""Creek."""

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Place, Recipe, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SOME_SHADED, UNSHADED_CONNECTED
from urlcodecs import Puzzle
from urlcodecs.formats.creek import FORMAT
from urlcodecs.geometry import Cell


def shade_round(m: Model, puzzle: Puzzle, vertex: Cell, count: int, when: BoolExprLike) -> None:
    y, x = vertex
    corners = map(m.view(SHADED).literals.get, ((y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)))
    m.formula.exactly(list(filter(None, corners)), count, m.unless(when))


def shaded_round(puzzle: Puzzle, answer: Answer, vertex: Cell) -> int:
    y, x = vertex
    return len(answer.view(SHADED) & {(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)})


GENRE = Genre(
    FORMAT,
    name="Creek",
    name_ja="クリーク",
    rules=[
        SOME_SHADED,
        counting(
            "cells-at-vertex",
            "A number counts the shaded cells among the four or fewer that it touches.",
            "数字は、その点に接するマスのうち黒マスの数です。",
            require=shade_round,
            measure=shaded_round,
            most=lambda puzzle, vertex: len(puzzle.grid.cells_at(vertex)),
            fault="A number is not the count of shaded cells round it.",
            cells=lambda puzzle, answer, vertex: puzzle.grid.cells_at(vertex),
        ),
        UNSHADED_CONNECTED,
    ],
    example="https://puzz.link/p?creek/5/5/p961bg1510agcg0b",
    clues=[stock.number_clues(0, 4, removable, place=Place.VERTEX, look=looks.circled_number)],
    answer=[stock.shading()],
    recipe=Recipe(0.4),
)
