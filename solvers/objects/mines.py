"""Minesweeper."""

from cspuz.genre import MARKS, Genre, Recipe, removable, stock
from cspuz.rules.counting import counting
from cspuz.rules.shading import SHADED
from urlcodecs.formats.mines import FORMAT

MINES_AROUND = counting(
    "count-around",
    "A number counts the mines in the eight cells round it.",
    "数字は、そのまわりの8マスにある地雷の数です。",
    require=lambda m, puzzle, cell, count, when: m.formula.exactly(
        m.view(SHADED).at(puzzle.grid.around[cell]).literals, count, m.unless(when)
    ),
    measure=lambda puzzle, answer, cell: len(answer.view(SHADED).intersection(puzzle.grid.around[cell])),
    most=lambda puzzle, cell: len(puzzle.grid.around[cell]),
    fault="A number is not the count of mines round it.",
)

GENRE = Genre(
    FORMAT,
    name="Minesweeper",
    name_ja="マインスイーパ",
    rules=[
        MARKS.worded(
            "Shade the cells that hide a mine. A cell with a clue hides none.",
            "地雷のあるマスを塗ります。ヒントのあるマスに地雷はありません。",
        ),
        MINES_AROUND,
    ],
    example="https://puzz.link/p?mines/6/6/i2h4g4h2j3h3h4g3g3g32h21h",
    clues=[stock.number_clues(0, 8, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, (1, 2, 2, 3, 3, 4, 5)),
)
