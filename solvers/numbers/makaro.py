"""Makaro."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cspuz.genre import Answer, ClueLayer, Genre, Place, Recipe, Violation, looks, removable, stock
from cspuz.genre.facts import room_at
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from solvers.numbers._comparisons import Rising
from solvers.numbers._neighbouring_digits import EQUALS_APART
from solvers.numbers._room_digits import (
    ROOMS_DIFFER,
    TRUSTED_RANGE,
    UP_TO_ROOM_SIZE,
    given_in_rooms,
    grown_rooms,
    largest_room,
)
from urlcodecs import Puzzle
from urlcodecs.formats.makaro import FORMAT
from urlcodecs.geometry import DIRECTIONS

_CELLS_PER_BLACK_CELL = 7


def point_at_the_largest(pencil: Pencil, puzzle: Puzzle) -> Iterator[NumberRule]:
    for cell, way in puzzle["arrow"].items():
        target, white = way.step(cell), pencil.among(puzzle.grid.neighbors[cell])
        if target in white:
            yield from (Rising(other, target) for other in white if other != target)
        else:
            pencil.model.ensure(False)


def misled_arrows(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for cell, way in puzzle["arrow"].items():
        *others, _ = sorted([0, *map(numbers.__getitem__, puzzle.grid.neighbors[cell])])
        if numbers.get(way.step(cell), 0) <= max(others, default=0):
            yield Violation("An arrow does not point at the one largest number beside it.", [cell])


def rooms_and_arrows(blank: Puzzle, random: Random) -> Puzzle:
    grid = blank.grid
    black = dict.fromkeys(random.sample(grid.cells, len(grid.cells) // _CELLS_PER_BLACK_CELL), True)
    grown = grown_rooms(
        grid,
        [cell for cell in grid.cells if cell not in black],
        lambda cell, room, numbers: len(room) + 1 not in map(numbers.get, grid.neighbors[cell]),
        5,
        random,
    )
    number = {cell: n for room in grown for n, cell in enumerate(room, 1)}
    first = {cell: room[0] for room in grown for cell in room}
    walls = {(a, b): True for a, b in grid.edges if a in first and b in first and first[a] != first[b]}
    arrows = {}
    for cell in black:
        *_, (second, _), (most, way) = sorted((number.get(way.step(cell), 0), way) for way in DIRECTIONS)
        if most > second:
            arrows[cell] = way
    return replace(blank, clues={"wall": walls, "hole": black, "arrow": arrows})


GENRE = Genre(
    FORMAT,
    name="Makaro",
    name_ja="マカロ",
    rules=[
        UP_TO_ROOM_SIZE,
        ROOMS_DIFFER,
        EQUALS_APART,
        digit_rule(
            "arrow-at-largest",
            "An arrow points at the number beside it that is larger than all others beside it.",
            "矢印は、上下左右に隣り合う数字のうち、ただ1つの最大の数字を指します。",
            narrow=point_at_the_largest,
            check=misled_arrows,
        ),
    ],
    example="https://puzz.link/p?makaro/5/5/anjs0qun3g1g3g24hag242hbhai2",
    clues=[
        stock.ROOM_WALLS,
        replace(stock.HOLES, alone=False),
        ClueLayer(
            "arrow", Place.CELL, looks.symbol, DIRECTIONS, removable, lambda puzzle: sorted(puzzle["hole"])
        ),
        replace(given_in_rooms(unknown=False), where=lambda puzzle: sorted(room_at(puzzle))),
    ],
    answer=[stock.digits(largest_room)],
    departures=[TRUSTED_RANGE],
    recipe=Recipe(0.03, layer="number", layout=rooms_and_arrows),
)
