"""Mochikoro."""

from cspuz.genre import Genre, Recipe, hideable, stock
from solvers.shading._mochi import MOCHI_RULES, SIZED_RECTANGLES
from urlcodecs.formats.mochikoro import FORMAT

GENRE = Genre(
    FORMAT,
    name="Mochikoro",
    name_ja="モチコロ",
    rules=MOCHI_RULES,
    shortcuts=[SIZED_RECTANGLES],
    example="https://puzz.link/p?mochikoro/6/6/g1j1o3j2n4i2g",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.1, range(1, 13), marked=0.3, spaced=True),
)
