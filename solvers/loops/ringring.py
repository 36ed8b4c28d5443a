"""Ring-ring."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import Drafting, Genre, Recipe, stock
from cspuz.rules.crossing_loops import RECTANGLE_LINES, SOME_RECTANGLES
from cspuz.rules.loops import VISIT_WHITE_CELLS, loop_avoids
from solvers.loops._drafts import random_rectangles, with_hole_changed
from urlcodecs.formats.ringring import FORMAT
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle

if TYPE_CHECKING:
    from random import Random


def random_rings(blank: Puzzle, wanted: int, random: Random) -> Puzzle:
    """Lays rectangles wherever they fit, and blackens the cells that are left."""
    upright: set[Cell] = set()
    level: set[Cell] = set()
    for sides, ends in random_rectangles(blank.grid, random, 6):
        if upright.isdisjoint(sides) and level.isdisjoint(ends):
            upright |= sides
            level |= ends
    return replace(
        blank, clues={"hole": dict.fromkeys(sorted(blank.board.index.keys() - upright - level), True)}
    )


GENRE = Genre(
    FORMAT,
    name="Ring-ring",
    name_ja="リングリング",
    rules=[
        SOME_RECTANGLES,
        VISIT_WHITE_CELLS.worded("Every white cell is on a loop.", "すべての白マスを輪が通ります。"),
        loop_avoids("hole", "black cell", "黒マス").worded(
            "No loop enters a black cell.", "輪は黒マスを通れません。"
        ),
    ],
    views=[RECTANGLE_LINES],
    example="https://puzz.link/p?ringring/6/6/002005340401",
    clues=[stock.HOLES],
    answer=[stock.links(stock.beside_clues(False, "hole"))],
    recipe=Recipe(0.1, drafting=Drafting(random_rings, with_hole_changed)),
)
