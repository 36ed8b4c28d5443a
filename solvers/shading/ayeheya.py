"""Ayeheya."""

from dataclasses import replace

from cspuz.checking.regions import without_partner
from cspuz.genre import Genre, Place, Recipe, Rule, Violation, puzzle_fact, removable, stock
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import CROSS_ONE_WALL, SHADED_IN_ROOM
from cspuz.rules.shading import SHADED_APART, SOME_SHADED, UNSHADED_CONNECTED
from cspuz.rules.symmetric_rooms import SYMMETRIC_ROOMS
from solvers.shading._crowded_rooms import CROWDED_ROOMS
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.ayeheya import FORMAT
from urlcodecs.geometry import Cell


@puzzle_fact
def lopsided_rooms(puzzle: Puzzle) -> list[list[Cell]]:
    return [room for room in rooms(puzzle) if without_partner(set(room), room)]


ROOM_SHAPES = Rule(
    "symmetric-room-shapes",
    "Every room has a shape that looks the same after a half turn.",
    "どの部屋も、点対称な形をしています。",
    constrain=lambda m, puzzle: m.ensure(not lopsided_rooms(puzzle)),
    check=lambda puzzle, answer: (
        Violation("A room's shape is not symmetric.", room) for room in lopsided_rooms(puzzle)
    ),
)
SHADING_TURNS = replace(SYMMETRIC_ROOMS, name="symmetric-rooms").worded(
    "The shading of each room also looks the same after a half turn about the room's centre.",
    "各部屋の黒マスも、その部屋の中心について点対称に並びます。",
)

GENRE = Genre(
    FORMAT,
    name="Ayeheya",
    name_ja="∀人∃ＨＥＹＡ",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        SHADED_IN_ROOM,
        CROSS_ONE_WALL,
        ROOM_SHAPES,
        SHADING_TURNS,
    ],
    shortcuts=[NO_PARTING_CHAIN, CROWDED_ROOMS],
    example="https://puzz.link/p?ayeheya/6/6/2aaaa2uc0c1s2l",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.05, range(7), layer="number", layout=rectangular_rooms(6)),
)
