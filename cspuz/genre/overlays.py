"""What a picture shows although no layer holds it, since it follows from the puzzle or the answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cspuz.genre import looks
from cspuz.genre.glyph import Glyph, Look
from cspuz.genre.places import Place
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle


class Overlay(NamedTuple):
    """A layer that is worked out for drawing only, such as the walls of Sudoku's boxes."""

    place: Place
    look: Look
    values: Callable[[Puzzle, Marks], Layer]
    """The values to draw. The marks may be partial; they are empty when only the puzzle is drawn."""
    given: bool = True
    """Whether it is drawn as part of the puzzle. If not, it is drawn only with an answer."""


def boxes(regions: Callable[[Puzzle], Iterable[Iterable[Cell]]]) -> Overlay:
    """Walls round regions that the rules imply."""

    def walls(puzzle: Puzzle, _: Marks) -> Layer:
        owner = {cell: index for index, region in enumerate(regions(puzzle)) for cell in region}
        return {(a, b): True for a, b in puzzle.board.edges if owner.get(a) != owner.get(b)}

    return Overlay(Place.EDGE, looks.wall, walls)


def _bare_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.board.cells if not any(cell in layer for layer in puzzle.clues.values())]


def _region_sizes(puzzle: Puzzle, marks: Marks) -> Layer:
    board, walls = puzzle.board, {**marks.get("wall", {}), **puzzle["wall"]}
    return {
        cell: len(region)
        for region in board.rooms(edge for edge in board.edges if walls.get(edge, True))
        if all(edge in walls for cell in region for edge in board.edges_of[cell])
        for cell in region
        if cell not in puzzle["number"]
    }


def _turns(puzzle: Puzzle, marks: Marks) -> Layer:
    lines = marks.get("line", {})
    turns = {}
    for y, x in puzzle["tint"]:
        up, down, left, right = (bool(lines.get(side)) for side in Grid.sides_of((y, x)))
        corners = {"nw": up and left, "ne": up and right, "sw": down and left, "se": down and right}
        if all(corners.values()):
            # The top left corner is inside if a ray from it to the left crosses an odd number of links.
            crossed = [lines.get(((y - 1, column), (y, column))) for column in range(x)]
            if None not in crossed:
                turns[y, x] = "ne sw" if sum(map(bool, crossed)) % 2 else "nw se"
        elif up + down + left + right == 2 and any(corners.values()):
            turns[y, x] = max(corners, key=corners.__getitem__)
    return turns


hubs = Overlay(
    Place.CELL, looks.circled_number, lambda puzzle, _: dict.fromkeys(_bare_cells(puzzle), UNKNOWN)
)
"""An empty circle on every cell that holds no clue."""

unused_cells = Overlay(Place.CELL, looks.gap, lambda puzzle, _: dict.fromkeys(_bare_cells(puzzle), True))
"""Leaves every cell that holds no clue out of the board."""

region_sizes = Overlay(Place.CELL, looks.digit, _region_sizes, given=False)
"""In each cell without a "number", the size of its finished region of the answer layer "wall"."""

turns = Overlay(Place.CELL, lambda corners: Glyph(shape="turns", direction=corners), _turns, given=False)
"""Rounds the "line" on "tint" cells. Four links become two turns round the corners outside the loop."""
