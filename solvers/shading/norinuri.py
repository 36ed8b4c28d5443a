"""Norinuri."""

from cspuz.genre import Genre, Recipe, hideable, stock
from cspuz.rules.shading import SHADE_NO_CLUE
from solvers.shading._clued_islands import ISLAND_SIZE, ONE_CLUE_PER_ISLAND, SIZED_ISLANDS
from solvers.shading._shape_rules import DOMINOES
from urlcodecs.formats.norinuri import FORMAT

GENRE = Genre(
    FORMAT,
    name="Norinuri",
    name_ja="海苔ぬり",
    rules=[
        SHADE_NO_CLUE,
        ONE_CLUE_PER_ISLAND,
        ISLAND_SIZE,
        DOMINOES,
    ],
    shortcuts=[SIZED_ISLANDS],
    example="https://puzz.link/p?norinuri/5/5/k2g7o8m",
    clues=[stock.number_clues(1, stock.area, hideable)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.13, range(1, 13), spaced=True),
)
