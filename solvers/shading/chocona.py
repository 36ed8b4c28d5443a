"""Chocona."""

from cspuz.genre import Genre, Place, Recipe, removable, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.blocks import SHADED_BLOCKS
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SOME_SHADED
from solvers.shading._shape_rules import rectangles
from urlcodecs.formats.chocona import FORMAT

GENRE = Genre(
    FORMAT,
    name="Chocona",
    name_ja="チョコナ",
    rules=[
        SOME_SHADED,
        rectangles(SHADED, SHADED_BLOCKS, "黒").worded(
            "Shaded cells that share sides form rectangles or squares, which may cross walls.",
            "辺でつながった黒マスは、長方形か正方形になります。境界線をまたいでもかまいません。",
        ),
        SHADED_IN_ROOM,
    ],
    example="https://puzz.link/p?chocona/6/6/ll6a653990nt202222331",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.25, range(6), layer="number", layout=ragged_rooms(3.5)),
)
