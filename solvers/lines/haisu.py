"""Haisu. Crossing a wall within a room also counts as entering that room, as on puzz.link."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.expr import BoolExprLike
from cspuz.genre import Drafting, Genre, Model, Recipe, removable, stock
from cspuz.genre.facts import room_at
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.counting import counting, positive
from solvers.lines._random_paths import path_through_all
from solvers.lines._room_visits import EVERY_CELL, VISITS, most_visits, other_visit
from solvers.lines._start_to_goal import END_CLUES, PASSED, PATH
from urlcodecs import Puzzle
from urlcodecs.formats.haisu import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random

_ROOM_SIZE = 6


def require_visit(m: Model, puzzle: Puzzle, cell: Cell, visit: int, when: BoolExprLike) -> None:
    unless = (-m.view(PASSED).literals[cell], *m.unless(when))
    if not 0 < visit <= most_visits(puzzle, cell):
        m.formula.clauses.append(unless)
        return
    m.formula.clauses += [(-wrong, *unless) for wrong in other_visit(m, puzzle, cell, visit)]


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
    recipe=Recipe(1, drafting=Drafting(fully_numbered)),
)
