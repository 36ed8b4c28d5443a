"""Bosnian Road."""

from dataclasses import replace

from cspuz.genre import MARKS, Genre, Recipe, looks, removable, stock
from cspuz.rules.objects import count_around
from cspuz.rules.shading import SHADED, SHADED_CONNECTED, SOME_SHADED
from solvers.shading._shape_rules import no_corner_touch, two_shaded_beside
from urlcodecs.formats.bosnianroad import FORMAT

GENRE = Genre(
    FORMAT,
    name="Bosnian Road",
    name_ja="Bosnian Road",
    rules=[
        MARKS.worded("Shade a road of cells without a clue.", "ヒントのないマスを塗って、道を作ります。"),
        SOME_SHADED,
        two_shaded_beside(
            "two-shaded-neighbours",
            "Every shaded cell shares a side with exactly two others.",
            "どの黒マスも、ちょうど2つの黒マスと辺で接します。",
            too_few="The road ends.",
            too_many="The road branches or runs beside itself.",
        ),
        SHADED_CONNECTED.worded("The shaded cells form one loop.", "黒マスは全体で1つの輪になります。"),
        no_corner_touch("road", "道"),
        count_around(SHADED, "shaded cells", "黒マス"),
    ],
    example="https://pzprxs.vercel.app/p?bosnianroad/6/6/o2c4e2g3b",
    clues=[
        replace(
            stock.number_clues(0, 8, removable),
            penpa_looks=[looks.number, lambda clue: looks.number(clue)._replace(fill="grey")],
        )
    ],
    answer=[stock.shading(stock.on_clues(False, "number"))],
    recipe=Recipe(0.08, range(2, 8)),
)
