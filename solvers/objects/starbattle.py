"""Star Battle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations
from operator import or_
from typing import TYPE_CHECKING

from cspuz.clauses import TRUE
from cspuz.genre import (
    Answer,
    AnswerLayer,
    ClueLayer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    domains,
    looks,
    stock,
)
from cspuz.genre.facts import rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.objects import objects, objects_apart
from solvers.objects._starbattle_techniques import techniques
from urlcodecs import Puzzle
from urlcodecs.formats.starbattle import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

STARS = objects("star")


def stars_in_each(noun: str, noun_ja: str, houses: Callable[[Puzzle], Sequence[Sequence[Cell]]]) -> Rule:
    def constrain(m: Model, puzzle: Puzzle) -> None:
        star_at, count = m.view(STARS).literals.__getitem__, puzzle["stars"].get(0, 1)
        for house in houses(puzzle):
            m.formula.exactly(list(map(star_at, house)), count)

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        stars, count = answer.view(STARS), puzzle["stars"].get(0, 1)
        for house in houses(puzzle):
            if len(stars.intersection(house)) != count:
                yield Violation(f"A {noun} has the wrong number of stars.", house)

    text = f"Each {noun} has as many stars as the number beside the board."
    text_ja = f"どの{noun_ja}にも、盤面の外に示された数だけ星を置きます。"
    return Rule(f"stars-per-{noun}", text, text_ja, constrain=constrain, check=check)


COUNTS = [
    stars_in_each("row", "行", lambda puzzle: puzzle.grid.rows),
    stars_in_each("column", "列", lambda puzzle: puzzle.grid.columns),
    stars_in_each("room", "部屋", rooms),
]


def equal_totals(m: Model, puzzle: Puzzle) -> None:
    """A solver is slow to find this by counting. It also guesses stars, each of which decides many cells."""
    m.formula.phases += [star for star in m.view(STARS).literals.values() if star > TRUE]
    m.ensure(puzzle.grid.height == puzzle.grid.width == len(rooms(puzzle)))


def bands_of_rooms(m: Model, puzzle: Puzzle) -> None:
    """Where n rooms lie within n lines, or are all that those meet, the rooms have just the lines' stars."""
    left, lines = rooms(puzzle), range(puzzle.grid.height)
    if len(left) == puzzle.grid.height == puzzle.grid.width:
        for axis in (0, 1, 0):
            left = _within_bands(left, axis, lines)
        m.know("star", dict.fromkeys(set(puzzle.grid.cells).difference(*left), False))


def _within_bands(left: list[list[Cell]], axis: int, lines: range) -> list[list[Cell]]:
    """Each room's cells, less those that a band of rows or columns rules out. A set of rooms is a mask."""
    beginning, ending = [0] * len(lines), [0] * len(lines)
    for number, room in enumerate(left):
        places = [cell[axis] for cell in room] or [0]
        beginning[min(places)] |= 1 << number
        ending[max(places)] |= 1 << number
    begun, ended = (list(accumulate(masks, or_, initial=0)) for masks in (beginning, ending))
    barred = [0] * len(lines)
    for start, stop in combinations(range(len(lines) + 1), 2):
        within, meeting = ended[stop] & ~begun[start], begun[stop] & ~ended[start]
        if within != meeting and within.bit_count() == stop - start:
            barred[start:stop] = [others | meeting ^ within for others in barred[start:stop]]
        elif within != meeting and meeting.bit_count() == stop - start:
            barred = [
                others if start <= line < stop else others | meeting for line, others in enumerate(barred)
            ]
    if not any(barred):
        return left
    return [[cell for cell in room if not barred[cell[axis]] >> n & 1] for n, room in enumerate(left)]


def a_room_for_each_row(blank: Puzzle, random: Random) -> Puzzle:
    side = blank.board.height
    walls = ragged_rooms(len(blank.board.cells) / side)(blank, random)["wall"]
    return replace(blank, clues={"wall": walls, "stars": {0: 1 + (side >= 9) + (side >= 14)}})


GENRE = Genre(
    FORMAT,
    name="Star Battle",
    name_ja="スターバトル",
    rules=[*COUNTS, objects_apart(STARS, "stars", "星")],
    shortcuts=[
        Shortcut(bands_of_rooms, assumes=COUNTS, decides=True),
        Shortcut(equal_totals, assumes=COUNTS),
    ],
    example="https://puzz.link/p?starbattle/6/6/1/2i95udef9152",
    clues=[
        stock.ROOM_WALLS,
        ClueLayer(
            "stars",
            Place.ITEM,
            looks.star_count,
            (1, 2, 3),
            where=lambda puzzle: [0],
            legal=domains.numbers(1),
            name_ja="星の数",
        ),
    ],
    answer=[AnswerLayer("star", Place.CELL, looks.star)],
    techniques=techniques,
    recipe=Recipe(0.1, layout=a_room_for_each_row, planted=True),
)
