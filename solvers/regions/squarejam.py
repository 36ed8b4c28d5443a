"""Square Jam."""

from math import isqrt

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, removable, stock
from cspuz.rules.counting import counting, positive
from cspuz.rules.rectangles import NO_CROSSROADS, SQUARES, is_square, runs_through
from cspuz.rules.regions import REGION_AT, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import Bools
from urlcodecs import Puzzle
from urlcodecs.formats.squarejam import FORMAT
from urlcodecs.geometry import Cell


def require_side(m: Model, puzzle: Puzzle, cell: Cell, side: int, when: BoolExprLike) -> None:
    for run in runs_through(m, cell):
        m.exactly(side, Bools(list(run.values())), when=when)


def side_at(puzzle: Puzzle, answer: Answer, cell: Cell) -> int | None:
    region = answer.view(REGION_AT)[cell]
    return isqrt(len(region)) if is_square(region) else None


SIDES = counting(
    "square-side",
    "A number is the length of a side of its square. A square may hold any number of clues.",
    "数字は、そのマスを含む正方形の1辺の長さです。1つの正方形に数字がいくつ入ってもかまいません。",
    require=require_side,
    measure=side_at,
    number=positive,
    most=lambda puzzle, cell: min(puzzle.grid.size),
    fault="A number is not the side of its square.",
    cells=lambda puzzle, answer, cell: answer.view(REGION_AT)[cell],
    assumes=[SQUARES],
)

GENRE = Genre(
    FORMAT,
    name="Square Jam",
    name_ja="Square Jam",
    rules=[WALLS_PART_REGIONS, SQUARES, NO_CROSSROADS, SIDES],
    example="https://puzz.link/p?squarejam/7/7/l2j4zn2j3i",
    clues=[stock.number_clues(1, lambda puzzle: min(puzzle.grid.size), removable)],
    answer=[stock.walls()],
    recipe=Recipe(0.08, range(1, 5)),
)
