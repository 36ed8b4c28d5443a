"""Haisu. Crossing a wall within a room also counts as entering that room, as on puzz.link."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import (
    Answer,
    Drafting,
    Genre,
    Model,
    Recipe,
    Rule,
    View,
    Violation,
    removable,
    stock,
)
from cspuz.genre.facts import puzzle_fact, room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting, positive
from cspuz.vocabulary.lines.flow import Tally
from solvers.lines._random_paths import path_through_all
from solvers.lines._start_to_goal import COURSE, END_CLUES, PASSED, PATH, ends
from urlcodecs import Puzzle
from urlcodecs.formats.haisu import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

_ROOM_SIZE = 6


@puzzle_fact
def _ways_in(puzzle: Puzzle) -> Counter[Cell]:
    """For each room, by its first cell, the sides of walls that face it."""
    return Counter(room_at(puzzle)[cell][0] for wall in puzzle["wall"] for cell in wall)


def _visits(puzzle: Puzzle, answer: Answer) -> dict[Cell, int]:
    walk, room = answer.view(COURSE), room_at(puzzle)
    entered, visits = Counter([room[walk[0]][0]]), {walk[0]: 1}
    for before, cell in pairwise(walk):
        entered[room[cell][0]] += (before, cell) in puzzle["wall"]
        visits[cell] = entered[room[cell][0]]
    return visits


VISITS: View[dict[Cell, Tally], dict[Cell, int]] = View("visits", lambda m, puzzle: {}, _visits)
"""The tallies made so far, by their room's first cell. A check gets the visit that passes each cell."""


def most_visits(puzzle: Puzzle, cell: Cell) -> int:
    room = room_at(puzzle)[cell]
    return min(len(room), _ways_in(puzzle)[room[0]] // 2 + 1)


def require_visit(m: Model, puzzle: Puzzle, cell: Cell, visit: int, when: BoolExprLike) -> None:
    room, tallies, start = room_at(puzzle)[cell], m.view(VISITS), ends(puzzle)[0]
    unless = (-m.view(PASSED).literals[cell], *m.unless(when))
    if not 0 < visit <= most_visits(puzzle, cell):
        m.formula.clauses.append(unless)
        return
    if room[0] not in tallies:
        inside, walls = set(room), puzzle["wall"]
        tallies[room[0]] = Tally(
            m.view(COURSE), start, start in inside, lambda a, b: b in inside and (a, b) in walls
        )
    m.formula.clauses += [(-wrong, *unless) for wrong in tallies[room[0]].is_not((cell, False), visit)]


def unused_cells(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    if unused := puzzle.board.index.keys() - answer.view(PASSED):
        yield Violation("The path misses a cell.", sorted(unused))


EVERY_CELL = Rule(
    "every-cell",
    "The path passes every cell.",
    "線はすべてのマスを通ります。",
    prepare=lambda m, puzzle: m.know(PASSED.name, dict.fromkeys(puzzle.board.cells, True)),
    check=unused_cells,
)
VISIT_NUMBERS = counting(
    "visit-numbers",
    "A number tells on which of its visits to the room the path passes that cell. Starting in a room is the "
    "first visit.",
    "数字は、線がその部屋に何回目に入ったときにそのマスを通るかを表します。Sのある部屋では、出発が1回目です。",
    number=positive,
    require=require_visit,
    measure=lambda puzzle, answer, cell: answer.view(VISITS).get(cell),
    most=most_visits,
    fault="The path passes a number on another visit to its room.",
)


def fully_numbered(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    puzzle, path = ragged_rooms(_ROOM_SIZE)(blank, random), path_through_all(blank.grid, random)
    rooms = [room_at(puzzle)[cell][0] for cell in path]
    entered: Counter[Cell] = Counter()
    numbers = {}
    for cell, room, before in zip(path[:-1], rooms, [None, *rooms]):
        entered[room] += room != before
        if before:
            numbers[cell] = entered[room]
    symbols = {path[0]: "start", path[-1]: "goal"}
    return replace(puzzle, clues={**puzzle.clues, "symbol": symbols, "number": numbers})


GENRE = Genre(
    FORMAT,
    name="Haisu",
    name_ja="ハイスウ",
    rules=[PATH, EVERY_CELL, VISIT_NUMBERS],
    example="https://puzz.link/p?haisu/5/5/42330iahon86w5l2",
    clues=[
        stock.number_clues(1, stock.longer_side, removable),
        stock.ROOM_WALLS,
        END_CLUES,
    ],
    answer=[stock.links()],
    recipe=Recipe(1, drafting=Drafting(fully_numbered, lambda *_: None)),
)
