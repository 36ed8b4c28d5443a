"""Suguru."""

from cspuz.checking.numbers import equal_pairs
from cspuz.genre import Departure, Genre, Recipe, stock
from cspuz.rules.equal_values import touching_pairs
from solvers.numbers._neighbouring_digits import EQUALS_NEVER_TOUCH
from solvers.numbers._room_digits import (
    ROOMS_DIFFER,
    TRUSTED_RANGE,
    UP_TO_ROOM_SIZE,
    Fits,
    given_in_rooms,
    largest_room,
    rooms_that_fit,
)
from urlcodecs.formats.suguru import FORMAT
from urlcodecs.geometry import Grid


def fits(grid: Grid) -> Fits:
    return lambda cell, room, numbers: len(room) + 1 not in map(numbers.get, grid.around[cell])


GENRE = Genre(
    FORMAT,
    name="Suguru",
    name_ja="ナンバーブロック",
    rules=[UP_TO_ROOM_SIZE, ROOMS_DIFFER, EQUALS_NEVER_TOUCH],
    example="https://puzz.link/p?suguru/5/5/59iegc3k1g5g5i2h41g66h3h3h2",
    clues=[stock.ROOM_WALLS, stock.HOLES, given_in_rooms(unknown=True)],
    answer=[stock.digits(largest_room)],
    departures=[
        TRUSTED_RANGE,
        Departure(
            "A ? holds no number, but puzz.link takes two of them for equal numbers.",
            we_accept=["nmAround"],
            where=lambda puzzle, _: equal_pairs(
                {**dict.fromkeys(puzzle.grid.cells), **puzzle["number"]}, touching_pairs(puzzle), None
            ),
        ),
    ],
    recipe=Recipe(0.1, layer="number", layout=rooms_that_fit(fits, 6)),
)
