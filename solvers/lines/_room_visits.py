"""A path from S to G through all cells, whose visits to each room are counted."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from cspuz.genre import Answer, Model, View
from cspuz.genre.facts import puzzle_fact, room_at
from cspuz.vocabulary.lines.flow import Tally
from solvers.lines._passed_cells import passing
from solvers.lines._start_to_goal import COURSE, PASSED, ends
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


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


def other_visit(m: Model, puzzle: Puzzle, cell: Cell, visit: int) -> list[int]:
    """Two literals, both false just if the cell, where it is passed, is passed on that visit to its room."""
    room, tallies, start = room_at(puzzle)[cell], m.view(VISITS), ends(puzzle)[0]
    if room[0] not in tallies:
        inside, walls = set(room), puzzle["wall"]
        tallies[room[0]] = Tally(
            m.view(COURSE), start, start in inside, lambda a, b: b in inside and (a, b) in walls
        )
    return tallies[room[0]].is_not((cell, False), visit)


EVERY_CELL = passing(
    "every-cell",
    "The path passes every cell.",
    "線はすべてのマスを通ります。",
    path=PASSED,
    cells=lambda puzzle: puzzle.board.cells,
    fault="The path misses a cell.",
)
