"""Ichimaga."""

from cspuz.genre import Genre, Recipe, stock
from solvers.lines._ichimaga import (
    CIRCLES,
    CONNECTED,
    LINE_COUNTS,
    ONE_TURN,
    WITHOUT_CIRCLES,
    lines_between_circles,
)
from urlcodecs.formats.ichimaga import FORMAT

GENRE = Genre(
    FORMAT,
    name="Ichimaga",
    name_ja="イチマガ",
    rules=[lines_between_circles(may_cross=False), ONE_TURN, LINE_COUNTS, CONNECTED],
    example="https://puzz.link/p?ichimaga/5/5/g86bg7.gel6./",
    clues=[CIRCLES],
    answer=[stock.links()],
    recipe=Recipe(0.3, spaced=True),
    departures=[WITHOUT_CIRCLES],
)
