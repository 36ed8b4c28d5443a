"""Meandering Numbers."""

from collections.abc import Iterator

from cspuz.genre import Answer, Genre, Recipe, Violation, stock
from cspuz.genre.facts import room_at, rooms
from cspuz.rules.digits import DIGITS, Pencil, digit_rule
from cspuz.vocabulary.numbers.filling import NumberRule
from cspuz.vocabulary.numbers.number_rules import Different
from solvers.numbers._comparisons import Flanked
from solvers.numbers._neighbouring_digits import EQUALS_NEVER_TOUCH
from solvers.numbers._room_digits import (
    TRUSTED_RANGE,
    UP_TO_ROOM_SIZE,
    Fits,
    given_in_rooms,
    largest_room,
    rooms_that_fit,
)
from urlcodecs import Puzzle
from urlcodecs.formats.meander import FORMAT
from urlcodecs.geometry import Grid


def step_by_step(pencil: Pencil, puzzle: Puzzle) -> Iterator[NumberRule]:
    for room in rooms(puzzle):
        yield Different(room)  # Implied, since every number leads to all the others.
        for cell in room:
            beside = [other for other in puzzle.grid.neighbors[cell] if room_at(puzzle).get(other) is room]
            yield Flanked(cell, beside, (1, len(room)))


def missing_steps(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    numbers = answer.view(DIGITS)
    for cell, room in room_at(puzzle).items():
        wanted = {n for n in (numbers[cell] - 1, numbers[cell] + 1) if 1 <= n <= len(room)}
        if wanted - {numbers[other] for other in puzzle.grid.neighbors[cell] if other in room}:
            yield Violation("A number is not beside the one before or after it.", [cell])


def fits(grid: Grid) -> Fits:
    return lambda cell, room, numbers: (
        (not room or room[-1] in grid.neighbors[cell])
        and len(room) + 1 not in map(numbers.get, grid.around[cell])
    )


GENRE = Genre(
    FORMAT,
    name="Meandering Numbers",
    name_ja="にょろにょろナンバー",
    rules=[
        UP_TO_ROOM_SIZE,
        EQUALS_NEVER_TOUCH,
        digit_rule(
            "consecutive-meet",
            "A room holds each of its numbers once, and consecutive ones share a side.",
            "部屋にはどの数字も1つずつ入り、連続する数字どうしは縦か横に隣り合います。",
            narrow=step_by_step,
            check=missing_steps,
        ),
    ],
    example="https://puzz.link/p?meander/5/5/c8i040v7q7k3m",
    clues=[stock.ROOM_WALLS, stock.HOLES, given_in_rooms(unknown=False)],
    answer=[stock.digits(largest_room)],
    departures=[TRUSTED_RANGE],
    recipe=Recipe(0.03, layer="number", layout=rooms_that_fit(fits, 8)),
)
