"""Nagenawa."""

from cspuz.genre import Genre, Place, Recipe, removable, stock
from cspuz.rules.crossing_loops import RECTANGLE_LINES, SOME_RECTANGLES
from cspuz.rules.loops import VISITED
from cspuz.rules.rooms import room_count
from urlcodecs.formats.nagenawa import FORMAT

GENRE = Genre(
    FORMAT,
    name="Nagenawa",
    name_ja="なげなわ",
    rules=[SOME_RECTANGLES, room_count(VISITED, "visited cells", "線が通るマス")],
    views=[RECTANGLE_LINES],
    example="https://puzz.link/p?nagenawa/5/5/p2jof39e102g12",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.links()],
    recipe=Recipe(0.35, marked=0.15, layer="number", others={"wall": 0.35}, planted=True),
)
