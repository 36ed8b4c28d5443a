"""Shading on a board whose circles give the colour of their cells."""

from collections.abc import Callable
from dataclasses import replace

from cspuz.genre import MARKS, AnswerLayer, stock
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Marks


def drawn_shading(given: Callable[[Puzzle], Layer]) -> AnswerLayer:
    """A cell that is given as shaded must still be shaded by the player, like any other."""

    def as_shaded(puzzle: Puzzle, marks: Marks) -> Layer:
        return {**dict.fromkeys(given(puzzle), False), **marks["shaded"]}

    return replace(stock.shading(given), tidy=as_shaded)


def circled_cells(puzzle: Puzzle) -> dict[Cell, bool]:
    return {cell: colour == "black" for cell, colour in puzzle["circle"].items()}


SHADING_OF_CIRCLES = drawn_shading(circled_cells)
CIRCLES_GIVE_COLOURS = MARKS.worded(
    "Shade some cells: every black circle, and no white one.",
    "いくつかのマスを塗ります。黒丸のマスは必ず塗り、白丸のマスは塗りません。",
)
