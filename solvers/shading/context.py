"""Context."""

from cspuz.expr import BoolExprLike
from cspuz.genre import Answer, Genre, Model, Recipe, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.context import FORMAT
from urlcodecs.geometry import Cell


def corners(cell: Cell) -> list[Cell]:
    return [(cell[0] + dy, cell[1] + dx) for dy in (-1, 1) for dx in (-1, 1)]


def shade_by_context(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    shaded, unless = m.view(SHADED), m.unless(when)
    own = shaded.literals[cell]
    m.formula.exactly(shaded.at(puzzle.grid.neighbors[cell]).literals, count, (own, *unless))
    m.formula.exactly(shaded.at(corners(cell)).literals, count, (-own, *unless))


def shaded_in_context(puzzle: Puzzle, answer: Answer, cell: Cell) -> int:
    shaded, grid = answer.view(SHADED), puzzle.grid
    beside = len(shaded.intersection(grid.neighbors[cell]))
    return len(shaded.intersection(grid.around[cell])) - beside if cell in shaded else beside


GENRE = Genre(
    FORMAT,
    name="Context",
    name_ja="Context",
    rules=[
        SOME_SHADED.worded(
            "Shade at least one cell. Numbers may be shaded too.",
            "1つ以上のマスを塗ります。数字のマスも塗れます。",
        ),
        SHADED_APART,
        UNSHADED_CONNECTED,
        counting(
            "count-by-colour",
            "An unshaded number counts the shaded cells that share a side with it. A shaded number counts "
            "those that touch it at a corner.",
            "塗らなかった数字は上下左右に隣り合う黒マスの数、塗った数字は斜めに隣り合う黒マスの数です。",
            require=shade_by_context,
            measure=shaded_in_context,
            most=4,
            fault="A number is not the count of shaded cells that its colour calls for.",
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN],
    example="https://puzz.link/p?context/5/5/g1h1201j0m1h2g",
    clues=[stock.number_clues(0, 4, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.25, (0, 1, 1, 2, 2, 3, 4)),
)
