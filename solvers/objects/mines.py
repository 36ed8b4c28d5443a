"""Minesweeper."""

from cspuz.genre import MARKS, Genre, Recipe, removable, stock
from cspuz.rules.objects import count_around
from cspuz.rules.shading import SHADED
from urlcodecs.formats.mines import FORMAT

GENRE = Genre(
    FORMAT,
    name="Minesweeper",
    name_ja="マインスイーパ",
    rules=[
        MARKS.worded(
            "Shade the cells that hide a mine. A cell with a clue hides none.",
            "地雷のあるマスを塗ります。ヒントのあるマスに地雷はありません。",
        ),
        count_around(SHADED, "mines", "地雷"),
    ],
    example="https://puzz.link/p?mines/6/6/i2h4g4h2j3h3h4g3g3g32h21h",
    clues=[stock.number_clues(0, 8, removable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.3, (1, 2, 2, 3, 3, 4, 5)),
)
