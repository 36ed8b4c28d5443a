"""Numbers on vertices that count the shaded cells round them."""

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Model, Place, looks, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


def shade_round(m: Model, puzzle: Puzzle, vertex: Cell, count: int, when: BoolExprLike) -> None:
    y, x = vertex
    corners = map(m.view(SHADED).literals.get, ((y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)))
    m.formula.exactly(list(filter(None, corners)), count, m.unless(when))


def shaded_round(puzzle: Puzzle, answer: Answer, vertex: Cell) -> int:
    y, x = vertex
    return len(answer.view(SHADED) & {(y - 1, x - 1), (y - 1, x), (y, x - 1), (y, x)})


CELLS_AT_VERTEX = counting(
    "cells-at-vertex",
    "A number counts the shaded cells among the four or fewer that it touches.",
    "数字は、その点に接するマスのうち黒マスの数です。",
    require=shade_round,
    measure=shaded_round,
    most=lambda puzzle, vertex: len(puzzle.grid.cells_at(vertex)),
    fault="A number is not the count of shaded cells round it.",
    cells=lambda puzzle, answer, vertex: puzzle.grid.cells_at(vertex),
)
VERTEX_NUMBERS = stock.number_clues(0, 4, removable, place=Place.VERTEX, look=looks.circled_number)
