"""Square Jam."""

from collections.abc import Mapping
from functools import reduce
from math import isqrt
from operator import or_

from cspuz.clauses import Thresholds
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, Shortcut, removable, stock
from cspuz.rules.counting import counting, positive
from cspuz.rules.rectangles import NO_CROSSROADS, SQUARES, cells_of, is_square, runs_through, tile_with
from cspuz.rules.regions import REGION_AT, REGIONS, WALLS_PART_REGIONS
from cspuz.vocabulary.layers import Bools
from cspuz.vocabulary.regions.boxes import Box, usable_boxes
from urlcodecs import Puzzle
from urlcodecs.formats.squarejam import FORMAT
from urlcodecs.geometry import Cell


class Tuning(Thresholds):
    # Squares are listed on boards up to this size, and get variables if no more than so many a cell are left.
    cells_with_listed_squares = 900
    listed_squares_per_cell = 2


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


def fitting_squares(puzzle: Puzzle, sides: Mapping[Cell, int]) -> list[Box]:
    """Those that hold no number but their side."""
    grid, found = puzzle.grid, []
    for side in range(1, min(grid.size) + 1):
        others = [0] * grid.height
        for (y, x), number in sides.items():
            others[y] |= (number != side) << x
        for top in range(grid.height - side + 1):
            barred, own = reduce(or_, others[top : top + side]), (1 << side) - 1
            found += [(top, x, side, side) for x in range(grid.width - side + 1) if not barred >> x & own]
    return found


def lay_squares(m: Model, puzzle: Puzzle) -> None:
    """The numbers of a usual puzzle leave few squares. Otherwise each rule is quicker alone."""
    grid = puzzle.grid
    if m.presolves() and len(grid.cells) <= Tuning.cells_with_listed_squares:
        sides = {cell: clue for cell, clue in puzzle["number"].items() if positive(clue)}
        squares = usable_boxes(grid, fitting_squares(puzzle, sides), no_crossroads=m.holds(NO_CROSSROADS))
        if len(squares) <= Tuning.listed_squares_per_cell * len(grid.cells):
            tile_with(m.view(REGIONS), cells_of(puzzle, squares))
            return
    for constrain in filter(None, [rule.constrain for rule in LAID]):
        constrain(m, puzzle)


LAID = (WALLS_PART_REGIONS, SQUARES, SIDES)

GENRE = Genre(
    FORMAT,
    name="Square Jam",
    name_ja="Square Jam",
    rules=[WALLS_PART_REGIONS, SQUARES, NO_CROSSROADS, SIDES],
    shortcuts=[Shortcut(lay_squares, replaces=LAID)],
    example="https://puzz.link/p?squarejam/7/7/l2j4zn2j3i",
    clues=[stock.number_clues(1, lambda puzzle: min(puzzle.grid.size), removable)],
    answer=[stock.walls()],
    recipe=Recipe(0.08, range(1, 5)),
)
