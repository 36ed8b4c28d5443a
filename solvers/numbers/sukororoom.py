"""Sukoro-room."""

from itertools import pairwise

from cspuz.genre import Genre, Model, Recipe, Rule, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.equal_values import equals_once
from solvers.numbers._neighbour_counts import (
    COUNT_NEIGHBOURS,
    GIVEN_COUNTS,
    NUMBERED,
    NUMBERS_CONNECTED,
    SOME_NUMBER,
    WRITTEN_COUNTS,
    hidden_numbers,
)
from urlcodecs import Puzzle
from urlcodecs.formats.sukororoom import FORMAT


def all_or_nothing(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        numbered = m.view(NUMBERED).at(room).literals
        m.formula.clauses += [(-a, b) for a, b in pairwise([*numbered, numbered[0]])]


GENRE = Genre(
    FORMAT,
    name="Sukoro-room",
    name_ja="数コロ部屋",
    rules=[
        COUNT_NEIGHBOURS,
        SOME_NUMBER,
        equals_once(
            "number",
            [0],
            "No number occurs twice in a room.",
            "どの部屋にも、同じ数字は2度入りません。",
            fault="A number occurs twice in a room.",
            houses=rooms,
            name="room-differs",
        ),
        Rule(
            "rooms-full-or-empty",
            "A room has a number in every cell or in none.",
            "部屋は、すべてのマスに数字が入るか、1つも入らないかのどちらかです。",
            constrain=all_or_nothing,
            check=lambda puzzle, answer: [
                room
                for room in rooms(puzzle)
                if 0 < len(answer.view(NUMBERED).intersection(room)) < len(room)
            ],
        ),
        NUMBERS_CONNECTED,
    ],
    example="https://puzz.link/p?sukororoom/5/5/knrcftund1p2c",
    clues=[stock.ROOM_WALLS, GIVEN_COUNTS],
    answer=[WRITTEN_COUNTS],
    departures=hidden_numbers("room-differs"),
    recipe=Recipe(0.12, (2, 3, 3, 4, 4, 1), layer="number", layout=ragged_rooms(1.8)),
)
