"""Cojun."""

from cspuz.genre import Departure, Genre, Recipe, puzzle_fact, stock
from cspuz.genre.facts import room_at
from cspuz.genre.turns import keeps_down
from cspuz.rules.digits import digit_rule
from solvers.numbers._comparisons import Rising
from solvers.numbers._neighbouring_digits import EQUALS_APART
from solvers.numbers._room_digits import (
    ROOMS_DIFFER,
    TRUSTED_RANGE,
    UP_TO_ROOM_SIZE,
    Fits,
    given_in_rooms,
    largest_room,
    rooms_that_fit,
)
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.cojun import FORMAT
from urlcodecs.geometry import DOWN, UP, Edge, Grid


@puzzle_fact
def stacked(puzzle: Puzzle) -> list[Edge]:
    """Each cell with the one below it, where both are in one room and neither is a `?`."""
    room = {cell: own for cell, own in room_at(puzzle).items() if puzzle["number"].get(cell) != UNKNOWN}
    return [(cell, DOWN.step(cell)) for cell in room if room.get(DOWN.step(cell)) is room[cell]]


def fits(grid: Grid) -> Fits:
    return lambda cell, room, numbers: (
        UP.step(cell) not in room and len(room) + 1 not in map(numbers.get, grid.neighbors[cell])
    )


GENRE = Genre(
    FORMAT,
    name="Cojun",
    name_ja="コージュン",
    rules=[
        UP_TO_ROOM_SIZE,
        ROOMS_DIFFER,
        EQUALS_APART,
        digit_rule(
            "larger-on-top",
            "Where one cell of a room lies directly above another, it holds the larger number.",
            "同じ部屋で上下に隣り合うマスでは、上のマスの数字のほうが大きくなります。",
            narrow=lambda pencil, puzzle: [Rising(lower, upper) for upper, lower in stacked(puzzle)],
            check=lambda puzzle, answer: [
                (upper, lower)
                for upper, lower in stacked(puzzle)
                if answer["number"][upper] <= answer["number"][lower]
            ],
        ),
    ],
    example="https://puzz.link/p?cojun/5/5/0o2kvrv64g32l35g4j13g1i",
    clues=[stock.ROOM_WALLS, stock.HOLES, given_in_rooms(unknown=True)],
    answer=[stock.digits(largest_room)],
    symmetric=keeps_down,
    departures=[
        TRUSTED_RANGE,
        Departure(
            "A ? holds no number, but puzz.link takes it for a smaller one than any below it.",
            we_accept=["bkSmallOnBig"],
            where=lambda puzzle, _: UNKNOWN in puzzle["number"].values(),
        ),
    ],
    recipe=Recipe(0.1, layer="number", layout=rooms_that_fit(fits, 6)),
)
