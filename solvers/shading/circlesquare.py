"""Circles and Squares."""

from cspuz.genre import Genre, Recipe, stock
from cspuz.rules.blocks import UNSHADED_BLOCKS
from cspuz.rules.shading import NO_SHADED_2X2, SHADED_CONNECTED, SOME_SHADED, UNSHADED
from solvers.shading._circled_shading import CIRCLES_GIVE_COLOURS, SHADING_OF_CIRCLES
from solvers.shading._shape_rules import squares
from urlcodecs.formats.circlesquare import FORMAT

GENRE = Genre(
    FORMAT,
    name="Circles and Squares",
    name_ja="Circles and Squares",
    rules=[
        SOME_SHADED,
        CIRCLES_GIVE_COLOURS,
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        squares(UNSHADED, UNSHADED_BLOCKS, "白"),
    ],
    example="https://puzz.link/p?circlesquare/5/5/053031010",
    clues=[stock.circle_clues("white", "black")],
    answer=[SHADING_OF_CIRCLES],
    recipe=Recipe(0.2),
)
