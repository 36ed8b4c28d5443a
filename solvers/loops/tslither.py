"""Touch Slitherlink."""

from cspuz.checking.groups import groups
from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.sides import SIDE_LOOP, SIDE_LOOP_VISITS_ALL, SINGLE_SIDE_LOOP
from urlcodecs import Puzzle
from urlcodecs.formats.tslither import FORMAT
from urlcodecs.geometry import Cell, Grid


def touch(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    """Going clockwise, each touch ends at a corner, unless it is the whole loop."""
    loop, formula, (top, bottom, left, right) = m.view(SIDE_LOOP), m.formula, Grid.sides_of(cell)
    sides = loop.line.at((top, right, bottom, left)).literals
    corners = loop.visited.at(Grid.vertices_of(cell)).literals
    ends = [formula.all_of((corner, -side)) for corner, side in zip(corners, sides)]
    formula.exactly([*ends, formula.all_of(sides)], count, m.unless(when))


def touches(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    line = answer.view(SIDE_LOOP).visited
    return len(groups(line.keys() & Grid.vertices_of(cell), line))


GENRE = Genre(
    FORMAT,
    name="Touch Slitherlink",
    name_ja="Touch Slitherlink",
    rules=[
        SINGLE_SIDE_LOOP,
        counting(
            "touch-counts",
            "A number tells how many separate times the loop touches its cell, at a corner or along sides.",
            "数字は、輪がそのマスの角や辺に触れる回数です。続けて触れている間は1回と数えます。",
            require=touch,
            measure=touches,
            most=4,
            fault="A number is not the count of times that the loop touches its cell.",
        ),
        SIDE_LOOP_VISITS_ALL.when("f"),
    ],
    example="https://puzz.link/p?tslither/5/5/gb22771bg2ckc",
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.fences()],
    recipe=Recipe(0.35, (0, 1, 1, 2, 2, 2, 3, 3, 4)),
)
