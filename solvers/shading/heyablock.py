"""Heyablock."""

from cspuz.genre import Genre, Place, Recipe, Shortcut, stock
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.rooms import CROSS_ONE_WALL
from cspuz.rules.shading import UNSHADED_CONNECTED
from solvers.shading._island_rules import APART, COUNTS, EVERY_ROOM, ISLANDS, counted_islands, loosened
from urlcodecs.formats.heyablock import FORMAT

GENRE = Genre(
    FORMAT,
    name="Heyablock",
    name_ja="へやブロ",
    rules=[
        EVERY_ROOM.worded(
            "Shade at least one cell in every room, unless its number is 0.",
            "どの部屋でも1つ以上のマスを塗ります。ただし、数字が0の部屋は塗りません。",
        ),
        ISLANDS,
        COUNTS,
        APART,
        UNSHADED_CONNECTED,
        CROSS_ONE_WALL,
    ],
    shortcuts=[Shortcut(counted_islands, replaces=[ISLANDS, COUNTS, APART], includes=[EVERY_ROOM])],
    example="https://puzz.link/p?heyablock/5/5/8ah24gc0426",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, loosened, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.05, range(1, 8), layer="number", layout=ragged_rooms(8)),
)
