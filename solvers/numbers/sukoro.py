"""Sukoro."""

from cspuz.genre import Genre, Recipe
from cspuz.rules.equal_values import numbers_apart
from solvers.numbers._neighbour_counts import (
    COUNT_NEIGHBOURS,
    GIVEN_COUNTS,
    NUMBERS_CONNECTED,
    SOME_NUMBER,
    WRITTEN_COUNTS,
    hidden_numbers,
)
from urlcodecs.formats.sukoro import FORMAT

GENRE = Genre(
    FORMAT,
    name="Sukoro",
    name_ja="数コロ",
    rules=[COUNT_NEIGHBOURS, SOME_NUMBER, numbers_apart(0), NUMBERS_CONNECTED],
    example="https://puzz.link/p?sukoro/5/5/c2a2g1b4f2a",
    clues=[GIVEN_COUNTS],
    answer=[WRITTEN_COUNTS],
    departures=hidden_numbers("equals-apart"),
    recipe=Recipe(0.2),
)
