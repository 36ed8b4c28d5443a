"""Paintarea."""

from cspuz.genre import Genre, Recipe, removable, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import count_beside
from cspuz.rules.shading import NO_SHADED_2X2, NO_UNSHADED_2X2, SHADED, SHADED_CONNECTED
from solvers.shading._whole_tiles import WHOLE_ROOMS
from urlcodecs.formats.paintarea import FORMAT

GENRE = Genre(
    FORMAT,
    name="Paintarea",
    name_ja="ペイントエリア",
    rules=[
        WHOLE_ROOMS.worded(
            "Shade each room wholly or not at all. Numbers may be shaded too.",
            "どの部屋も、すべて塗るか、まったく塗らないかのどちらかです。数字のマスも塗れます。",
        ),
        SHADED_CONNECTED,
        NO_SHADED_2X2,
        NO_UNSHADED_2X2,
        count_beside(SHADED, "shaded cells", "黒マス"),
    ],
    example="https://puzz.link/p?paintarea/5/5/mutdeqvvg3a1f3h",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, 4, removable)],
    answer=[stock.shading()],
    recipe=Recipe(0.08, layer="number", layout=ragged_rooms(1.6)),
)
