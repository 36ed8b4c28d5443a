"""L-route."""

from cspuz.genre import ClueLayer, Genre, Place, Recipe, looks, removable, stock
from solvers.regions._elbow_rules import ARROW_OFF_THE_BOARD, ARROWS, CIRCLES, L_SHAPES
from urlcodecs import UNKNOWN
from urlcodecs.formats.loute import FORMAT
from urlcodecs.geometry import DIRECTIONS

GENRE = Genre(
    FORMAT,
    name="L-route",
    name_ja="エルート",
    rules=[L_SHAPES, CIRCLES, ARROWS],
    example="https://puzz.link/p?loute/5/5/4s2g1g1g4j",
    clues=[ClueLayer("symbol", Place.CELL, looks.symbol, ("circle", *DIRECTIONS, UNKNOWN), removable)],
    answer=[stock.walls()],
    departures=[ARROW_OFF_THE_BOARD],
    recipe=Recipe(0.25, planted=True),
)
