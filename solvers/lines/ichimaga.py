"""Ichimaga."""

from cspuz.genre import Genre, stock
from solvers.lines._ichimaga import (
    CIRCLES,
    CONNECTED,
    LINE_COUNTS,
    ONE_TURN,
    WITHOUT_CIRCLES,
    lines_between_circles,
)
from solvers.lines._ichimaga_drafts import CIRCLE_BY_CIRCLE
from urlcodecs.formats.ichimaga import FORMAT

GENRE = Genre(
    FORMAT,
    name="Ichimaga",
    name_ja="イチマガ",
    rules=[lines_between_circles(may_cross=False), ONE_TURN, LINE_COUNTS, CONNECTED],
    example="https://puzz.link/p?ichimaga/5/5/g86bg7.gel6./",
    clues=[CIRCLES],
    answer=[stock.links()],
    recipe=CIRCLE_BY_CIRCLE,
    departures=[WITHOUT_CIRCLES],
)
