"""All or Nothing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cspuz.genre import Answer, Drafting, Genre, Model, Recipe, Rule, Shortcut, View, Violation, stock
from cspuz.genre.facts import neighboring_rooms, room_at, rooms
from cspuz.genre.layouts import with_rooms
from cspuz.rules.loop_in_rooms import ROOMS_ONCE
from cspuz.rules.loops import LOOP, LOOP_OR_NOTHING
from solvers.loops._drafts import random_loop, rooms_along, with_cell_moved
from urlcodecs import Puzzle
from urlcodecs.formats.nothing import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

USED: View[dict[Cell, int], None] = View(
    "used rooms",
    lambda m, puzzle: {
        room[0]: m.formula.any_of(m.view(LOOP).visited.at(room).literals) for room in rooms(puzzle)
    },
)
"""By its first cell, whether the loop enters a room."""


def fill_used_rooms(m: Model, puzzle: Puzzle) -> None:
    used, room = m.view(USED), room_at(puzzle)
    m.formula.clauses += [(-used[room[cell][0]], own) for cell, own in m.view(LOOP).visited.literals.items()]


def half_used_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if 0 < len(answer.view(LOOP).keys() & room) < len(room):
            yield Violation("The loop passes only some cells of a room.", room)


def use_one_of_two(m: Model, puzzle: Puzzle) -> None:
    used = m.view(USED)
    m.formula.clauses += [(used[a], used[b]) for a, b in neighboring_rooms(puzzle)]


def unused_neighbors(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for a, b in neighboring_rooms(puzzle):
        if answer.view(LOOP).keys().isdisjoint(both := room_at(puzzle)[a] + room_at(puzzle)[b]):
            yield Violation("The loop leaves out two rooms that share a wall.", both)


def doors_by_colour(m: Model, puzzle: Puzzle) -> None:
    """On a chessboard, a path through a whole room can only end on the colour that the room has more of."""
    line, formula = m.bools("line").literals, m.formula
    doors: dict[Cell, tuple[list[int], list[int]]] = {room[0]: ([], []) for room in rooms(puzzle)}
    for wall in puzzle["wall"]:
        for cell in wall:
            doors[room_at(puzzle)[cell][0]][sum(cell) % 2].append(line[wall])
    for room in rooms(puzzle):
        surplus = 2 * sum(sum(cell) % 2 for cell in room) - len(room)
        if abs(surplus) > 1:
            formula.clauses.append((-m.view(USED)[room[0]],))
        elif surplus:
            formula.at_most(doors[room[0]][surplus < 0], 0)
        else:
            for own in doors[room[0]]:
                formula.at_most(own, 1)


def rooms_on_and_off_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    if not (loop := random_loop(blank.grid, stock.area(blank) * 4 // 5, random)):
        return None
    room = room_at(rooms_along(blank, loop, 5, random))
    return with_rooms(blank, {cell: room[cell][0] if cell in loop else None for cell in blank.board.cells})


WHOLE_ROOMS = Rule(
    "all-or-nothing",
    "The loop passes either all the cells of a room, or none.",
    "輪は、部屋のマスをすべて通るか、1つも通らないかのどちらかです。",
    constrain=fill_used_rooms,
    check=half_used_rooms,
)

GENRE = Genre(
    FORMAT,
    name="All or Nothing",
    name_ja="オールｏｒナッシング",
    rules=[
        LOOP_OR_NOTHING,
        WHOLE_ROOMS,
        ROOMS_ONCE,
        Rule(
            "unused-rooms-apart",
            "Two rooms that the loop leaves out never share a wall.",
            "輪が通らない部屋どうしは、辺で接しません。",
            constrain=use_one_of_two,
            check=unused_neighbors,
        ),
    ],
    shortcuts=[Shortcut(doors_by_colour, assumes=[LOOP_OR_NOTHING, WHOLE_ROOMS, ROOMS_ONCE])],
    example="https://puzz.link/p?nothing/5/5/0qu44p58",
    clues=[stock.ROOM_WALLS],
    answer=[stock.links()],
    recipe=Recipe(0.2, drafting=Drafting(rooms_on_and_off_a_loop, with_cell_moved)),
)
