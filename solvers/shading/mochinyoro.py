"""Mochinyoro."""

from cspuz.genre import Genre, Recipe, hideable, stock
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.shading import SHADED
from solvers.shading._mochi import MOCHI_RULES, SIZED_RECTANGLES
from solvers.shading._shape_rules import not_rectangles
from urlcodecs.formats.mochinyoro import FORMAT

GENRE = Genre(
    FORMAT,
    name="Mochinyoro",
    name_ja="モチにょろ",
    rules=[*MOCHI_RULES, not_rectangles(SHADED, SHADED_BLOCKS, "黒")],
    shortcuts=[SIZED_RECTANGLES],
    example="https://puzz.link/p?mochinyoro/6/6/n2h2i2o4h3m",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.1, range(1, 13), marked=0.3, spaced=True),
)
