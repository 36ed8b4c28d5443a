"""One Room One Door."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Model, Place, Recipe, Rule, Violation, removable, stock
from cspuz.genre.layouts import rectangular_rooms
from cspuz.rules.rooms import SHADED_IN_ROOM
from cspuz.rules.shading import SHADED, SHADED_APART, SOME_SHADED, UNSHADED, UNSHADED_CONNECTED
from solvers.shading._crowded_rooms import CROWDED_ROOMS
from solvers.shading._room_groups import connected_in_rooms, walls_by_rooms
from solvers.shading._scattered_shading import NO_PARTING_CHAIN
from urlcodecs import Puzzle
from urlcodecs.formats.oneroom import FORMAT


def one_door_each(m: Model, puzzle: Puzzle) -> None:
    for walls in walls_by_rooms(puzzle).values():
        if len(walls) > 1:
            m.formula.at_most([m.formula.all_of(m.view(UNSHADED).at(wall).literals) for wall in walls], 1)


def double_doors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for walls in walls_by_rooms(puzzle).values():
        if len(doors := list(filter(answer.view(SHADED).isdisjoint, walls))) > 1:
            yield Violation(
                "Two rooms have more than one door between them.",
                sorted({cell for door in doors for cell in door}),
            )


GENRE = Genre(
    FORMAT,
    name="One Room One Door",
    name_ja="ワンルームワンドア",
    rules=[
        SOME_SHADED,
        SHADED_APART,
        UNSHADED_CONNECTED,
        SHADED_IN_ROOM,
        connected_in_rooms(UNSHADED, "白マス"),
        Rule(
            "one-door",
            "A wall between two unshaded cells is a door. Two rooms have at most one door between them.",
            "両側が白マスの境界線をドアと呼びます。2つの部屋の間のドアは1つまでです。",
            constrain=one_door_each,
            check=double_doors,
        ),
    ],
    shortcuts=[NO_PARTING_CHAIN, CROWDED_ROOMS],
    example="https://puzz.link/p?oneroom/5/5/hvvpf00e01i0g",
    clues=[stock.ROOM_WALLS, stock.number_clues(0, stock.area, removable, place=Place.ROOM)],
    answer=[stock.shading()],
    recipe=Recipe(0.06, range(6), layer="number", layout=rectangular_rooms(4)),
)
