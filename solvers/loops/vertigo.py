"""Vertigo."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Answer, Drafting, Genre, Recipe, Rule, Violation, stock
from cspuz.rules.course import COURSE
from cspuz.rules.loops import VISIT_WHITE_CELLS, loop_avoids
from cspuz.vocabulary.lines.rectangles import turn_one_way
from solvers.loops._crossings import FREE_LOOP, free_loop
from solvers.loops._drafts import with_hole_changed
from solvers.loops._ways_round import faults_either_way
from urlcodecs import Puzzle
from urlcodecs.formats.vertigo import FORMAT
from urlcodecs.geometry import Cell, Grid

if TYPE_CHECKING:
    from random import Random

_TRIES_A_CELL = 60
_INWARDS = (1, -1, -1, 1)
"""Towards the inside of a clockwise loop, from its top, right, bottom and left."""


def contrary_turns(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    def left_turns(cells: list[Cell]) -> list[Cell]:
        return [
            (y, x)
            for (ay, ax), (y, x), (by, bx) in zip(cells[-1:] + cells, cells, cells[1:] + cells[:1])
            if (x - ax) * (by - y) < (y - ay) * (bx - x)
        ]

    return faults_either_way(answer, left_turns, "The loop turns both left and right.")


def _cells_passed(grid: Grid, lanes: list[int]) -> set[Cell]:
    """Those of a clockwise loop along these rows and columns in turn; none if there is no such loop."""
    level, upright = set[Cell](), set[Cell]()
    for i, lane in enumerate(lanes):
        start, end = lanes[i - 1], lanes[(i + 1) % len(lanes)]
        span = range(start, end + 1) if i % 4 < 2 else range(end, start + 1)
        cells, taken = (
            ([(at, lane) for at in span], upright) if i % 2 else ([(lane, at) for at in span], level)
        )
        if len(cells) < 2 or cells[0] not in grid or cells[-1] not in grid or not taken.isdisjoint(cells):
            return set()
        taken.update(cells)
    return level | upright


def round_a_random_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Shifts the segments of a loop and adds curls to it while that loses no cell, and blackens the rest."""
    grid, lanes = blank.grid, [0, 1, 1, 0]
    passed = _cells_passed(grid, lanes)
    for _ in range(_TRIES_A_CELL * len(grid.cells)):
        changed, i = list(lanes), random.randrange(len(lanes))
        if random.random() < 0.9:
            changed[i:i] = [
                lanes[i - step % 2] + _INWARDS[(i - step % 2) % 4] * random.randint(-1, 4)
                for step in range(4)
            ]
        else:
            changed[i] += random.choice((-2, -1, 1, 2))
        if len(cells := _cells_passed(grid, changed)) >= max(len(passed), 1):
            lanes, passed = changed, cells
    return replace(blank, clues={"hole": {cell: True for cell in grid.cells if cell not in passed}})


GENRE = Genre(
    FORMAT,
    name="Vertigo",
    name_ja="Vertigo",
    rules=[
        free_loop(allow_empty=True),
        VISIT_WHITE_CELLS,
        loop_avoids("hole", "black cell", "黒マス"),
        Rule(
            "turn-one-way",
            "The loop turns only right, or only left.",
            "輪は右にだけ、または左にだけ曲がります。",
            constrain=lambda m, puzzle: turn_one_way(m.view(COURSE)),
            check=contrary_turns,
        ),
    ],
    views=[FREE_LOOP],
    example="https://pzprxs.vercel.app/p?vertigo/6/6/00g0000g",
    clues=[stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.15, drafting=Drafting(round_a_random_loop, with_hole_changed)),
)
