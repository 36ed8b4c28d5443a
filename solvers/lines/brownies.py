"""Brownies."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from cspuz.genre import MARKS, ClueLayer, Genre, Place, Recipe, hideable, looks, stock
from cspuz.rules.counting import counting_among
from solvers.lines._moving import DESTINATIONS, RESTING, retracking
from solvers.lines._random_paths import packed
from solvers.lines._sliding import random_slide, slides
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.formats.brownies import FORMAT
from urlcodecs.geometry import Cell

if TYPE_CHECKING:
    from random import Random


COUNTS = counting_among(
    "circles-around",
    "A number counts the circles that end up in the eight cells round it.",
    "数字は、動かしたあとに周囲8マスにある丸の数です。",
    marked=RESTING,
    among=lambda puzzle: puzzle.grid.around,
    layer="block",
    fault="A number is not the count of circles round it.",
)


def counted_slides(puzzle: Puzzle, kept: list[list[Cell]], random: Random) -> Puzzle:
    """Black cells are strewn first, mostly where they were before, and tracks fill the rest."""
    grid, used = puzzle.grid, set[Cell]().union(*kept)
    black = [
        cell
        for cell in grid.cells
        if cell not in used and random.random() < (0.85 if cell in puzzle["block"] else 0.1 if kept else 0.22)
    ]
    pieces = packed(grid, [*kept, black], lambda start, free: random_slide(grid, start, free, random), random)
    tracks = [cells for cells in pieces if cells is not black]
    ends = {cells[-1] for cells in tracks}
    blocks = {cell: len(ends.intersection(grid.around[cell])) for cell in black}
    return replace(puzzle, clues={"block": blocks, "circle": {cells[0]: "white" for cells in tracks}})


GENRE = Genre(
    FORMAT,
    name="Brownies",
    name_ja="ブラウニー",
    rules=[
        slides("circle", "丸"),
        MARKS.worded("No circle enters a black cell.", "丸は黒いマスに入れません。"),
        COUNTS,
    ],
    example="https://puzz.link/p?brownies/5/5/932g9j9i0h99h91h./",
    clues=[
        ClueLayer(
            "block",
            Place.CELL,
            looks.block,
            (*range(9), UNKNOWN),
            hideable,
            alone=True,
            name_ja="黒マスの数字",
        ),
        stock.circle_clues("white", loosen=None),
    ],
    answer=[stock.links(stock.beside_clues(False, "block"))],
    overlays=[DESTINATIONS],
    recipe=Recipe(0.22, drafting=retracking(counted_slides)),
)
