"""Remembered Length."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from cspuz.clauses import FALSE
from cspuz.genre import (
    Answer,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Violation,
    domains,
    puzzle_fact,
    removable,
    stock,
)
from cspuz.genre.facts import room_at, rooms
from cspuz.genre.layouts import ragged_rooms
from cspuz.rules.loops import LOOP_OR_NOTHING, VISIT_WHITE_CELLS, loop_avoids
from cspuz.vocabulary.lines.flow import Flow
from solvers.loops._drafts import with_even_area
from solvers.loops._ways_round import faults_either_way
from urlcodecs import Puzzle
from urlcodecs.formats.remlen import FORMAT
from urlcodecs.geometry import Cell, edge_between

if TYPE_CHECKING:
    from random import Random


@puzzle_fact
def room_numbers(puzzle: Puzzle) -> dict[Cell, int]:
    """The number of each cell's room."""
    return {cell: number for clue, number in puzzle["number"].items() for cell in room_at(puzzle)[clue]}


def stay_as_told(m: Model, puzzle: Puzzle) -> None:
    """Counts down the cells that are left of a visit, so that no path has to be listed."""
    formula, walls, numbers = m.formula, puzzle["wall"], room_numbers(puzzle)
    steps, neighbors = Flow(m.bools("line")).steps, puzzle.board.neighbors
    # A loop that crosses just one wall, which is then inside a room, starts no new visit there.
    unbroken = FALSE
    if any(room_at(puzzle).get(a) is room_at(puzzle).get(b) for a, b in walls):
        formula.at_most(m.bools("line").at(walls).literals, 1, (-(unbroken := formula.new()),))
    for room in rooms(puzzle):
        own = [(a, b) for a in room for b in neighbors[a] if (a, b) in steps]
        entries = [(b, a) for a, b in own if edge_between(a, b) in walls and b in numbers]
        longest = max([numbers[b] for b, _ in entries if numbers[b] <= len(room)], default=0)
        left = {cell: dict(enumerate(formula.news(longest), 1)) for cell in room}
        for b, a in entries:
            formula.clauses.append((-steps[b, a], unbroken, left[a].get(numbers[b], FALSE)))
        for a, b in own:
            step, is_exit = steps[a, b], edge_between(a, b) in walls
            for count, here in left[a].items():
                if is_exit or count == 1:
                    formula.clauses.append((-step, here if is_exit and count == 1 else -here))
                else:
                    formula.clauses += (
                        (-step, -here, left[b][count - 1]),
                        (-step, here, -left[b][count - 1]),
                    )


def wrong_visits(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    def misfits(cells: list[Cell]) -> list[Cell]:
        starts = [i for i, cell in enumerate(cells) if edge_between(cells[i - 1], cell) in puzzle["wall"]]
        return [
            cell
            for start, end in (pairwise([*starts, starts[0] + len(cells)]) if starts[1:] else ())
            if room_numbers(puzzle).get(cells[start - 1]) not in (None, end - start)
            for cell in (cells + cells)[start:end]
        ]

    fault = "Whichever way the loop runs, a visit is not as long as the number of the room before it."
    return faults_either_way(answer, misfits, fault)


def rooms_of_even_area(blank: Puzzle, random: Random) -> Puzzle:
    return with_even_area(ragged_rooms(4)(blank, random), random)


GENRE = Genre(
    FORMAT,
    name="Remembered Length",
    name_ja="Remembered Length",
    rules=[
        LOOP_OR_NOTHING,
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        Rule(
            "next-visit-lengths",
            "The loop runs one way round. Each time it leaves a room with a number, it passes just that many "
            "cells before it crosses a wall again.",
            "輪には進む向きがあります。数字のある部屋を出るたびに、次の部屋ではちょうどその数のマスを続けて通ります。",
            constrain=stay_as_told,
            check=wrong_visits,
        ),
    ],
    example="https://puzz.link/p?remlen/6/4/akohu224/h1h4",
    clues=[
        stock.ROOM_WALLS,
        stock.number_clues(
            1, stock.area, removable, place=Place.ROOM, unknown=False, legal=domains.numbers(1)
        ),
        stock.HOLES,
    ],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.15, range(1, 6), layer="number", layout=rooms_of_even_area),
)
