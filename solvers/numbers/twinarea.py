"""Twin Area."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Answer, ClueLayer, Genre, Model, Place, Recipe, Rule, Violation, looks, stock
from cspuz.genre.facts import room_at, rooms, tinted_areas
from cspuz.genre.layouts import grown, ragged_rooms
from cspuz.rules.objects import one_per_room
from solvers.numbers._room_sizes import GIVEN_SIZES, NUMBERED, NUMBERS_APART, ROOM_SIZES, written_sizes
from urlcodecs import Puzzle
from urlcodecs.formats.twinarea import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

_TRIES_A_CELL = 10


def add_up_to_areas(m: Model, puzzle: Puzzle) -> None:
    numbered, room = m.view(NUMBERED), room_at(puzzle)
    for area in tinted_areas(puzzle):
        m.ensure(sum(numbered[cell].cond(len(room[cell]), 0) for cell in area) == len(area))


def wrong_sums(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for area in tinted_areas(puzzle):
        if sum(answer["number"][cell] for cell in area) != len(area):
            yield Violation("The numbers in a grey area do not add up to its size.", area)


def rooms_and_areas(blank: Puzzle, random: Random) -> Puzzle:
    """Random rooms with a number each, and as many grey areas as are found to fit those."""
    board, puzzle, numbers = blank.board, ragged_rooms(3)(blank, random), dict[Cell, int]()
    for room in sorted(rooms(puzzle), key=len):
        apart = [cell for cell in room if numbers.keys().isdisjoint(board.neighbors[cell])]
        numbers[random.choice(apart or room)] = len(room)
    free, tint = set(board.cells), dict[Cell, bool]()
    for start in random.choices(board.cells, k=_TRIES_A_CELL * len(board.cells)):
        area = grown(board, start, random.randint(2, 8), free, random) if start in free else []
        if sum(numbers.get(cell, 0) for cell in area) == len(area):
            tint |= dict.fromkeys(area, True)
            free.difference_update(area, *[board.neighbors[cell] for cell in area])
    return replace(puzzle, clues={**puzzle.clues, "tint": tint})


GENRE = Genre(
    FORMAT,
    name="Twin Area",
    name_ja="ツインエリア",
    rules=[
        ROOM_SIZES,
        one_per_room(NUMBERED, "number", "数字"),
        NUMBERS_APART,
        Rule(
            "area-sums",
            "The numbers in each connected area of grey cells add up to its size.",
            "ひとつながりの灰色のマスに入る数字の合計は、そのマス数と同じです。",
            constrain=add_up_to_areas,
            check=wrong_sums,
            assumes=[ROOM_SIZES],
        ),
    ],
    example="https://pzprxs.vercel.app/p?twinarea/5/5/pajpf39es3l6i270rrp",
    clues=[stock.ROOM_WALLS, GIVEN_SIZES, ClueLayer("tint", Place.CELL, looks.grey, (True,))],
    answer=[written_sizes(lambda puzzle: puzzle["number"])],
    recipe=Recipe(0.01, layer="number", layout=rooms_and_areas),
)
