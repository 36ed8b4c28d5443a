"""Kurodoko."""

from cspuz.genre import Genre, Recipe, looks, removable, stock
from cspuz.rules.shading import CIRCLES_UNSHADED, SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.rules.sight import CELLS_IN_SIGHT, SIGHTS_TOGETHER
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs.formats.kurodoko import FORMAT

GENRE = Genre(
    FORMAT,
    name="Kurodoko",
    name_ja="黒どこ",
    rules=[
        SOME_SHADED,
        CIRCLES_UNSHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        CELLS_IN_SIGHT,
    ],
    shortcuts=[SIGHTS_TOGETHER, NO_PARTING_CHAIN],
    example="https://puzz.link/p?kurodoko/5/5/k3i6g74o2h",
    clues=[stock.number_clues(2, stock.cross_size, removable, look=looks.circled_number)],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(
        0.18,
        fewest=0.16,
        shares={2: 9, 3: 17, 4: 13, 5: 11, 6: 9, 7: 8, 8: 8, 9: 7, 10: 4, 11: 2, 12: 2, 13: 1, 14: 1, 15: 1},
    ),
)
