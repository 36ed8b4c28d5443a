"""Detour."""

from cspuz.expr import BoolExprLike
from cspuz.genre import Genre, Model, Place, Recipe, removable, stock
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting
from cspuz.rules.loops import CROSSABLE, LOOP_OR_NOTHING, LOOP_VISITS_ALL
from solvers.loops._turns import TURNS, turn_in
from urlcodecs import Puzzle
from urlcodecs.formats.detour import FORMAT
from urlcodecs.geometry import Cell


def turn_in_room(m: Model, puzzle: Puzzle, cell: Cell, count: int, when: BoolExprLike) -> None:
    m.formula.exactly([turn_in(m, own) for own in room_at(puzzle)[cell]], count, m.unless(when))


GENRE = Genre(
    FORMAT,
    name="Detour",
    name_ja="Detour",
    rules=[
        LOOP_OR_NOTHING,
        LOOP_VISITS_ALL,
        counting(
            "room-turns",
            "A number tells how many times the loop turns in its room.",
            "数字は、その部屋の中で輪が曲がる回数です。",
            require=turn_in_room,
            measure=lambda puzzle, answer, cell: len(answer.view(TURNS).intersection(room_at(puzzle)[cell])),
            most=lambda puzzle, cell: len(room_at(puzzle)[cell]),
            fault="A number is not the count of turns in its room.",
            cells=lambda puzzle, answer, cell: room_at(puzzle)[cell],
        ),
    ],
    views=[CROSSABLE],
    example="https://puzz.link/p?detour/6/4/p2s495507h4",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.links()],
    recipe=Recipe(0.1, range(8), layer="number", layout=ragged_rooms(4)),
)
