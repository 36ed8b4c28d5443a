"""Where a position of any kind is on the board, and what people call it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cspuz.genre.layers import Place
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import position_name

Point = tuple[float, float]


def centre(place: Place, position: Any) -> Point:
    """In cells, from the centre of the top left one. A list stands off that corner."""
    match place:
        case Place.EDGE | Place.SIDE:
            (ay, ax), (by, bx) = position
            return (ay + by) / 2, (ax + bx) / 2
        case Place.VERTEX:
            return position[0] - 0.5, position[1] - 0.5
        case Place.POINT:
            return (position[0] - 1) / 2, (position[1] - 1) / 2
        case Place.ITEM:
            return -1, -1
        case _:
            return position[0], position[1]


def distance(a: Point, b: Point) -> float:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def touched_cells(board: Board, place: Place, position: Any) -> list[Cell]:
    """The cells that a position lies in or between; for a slot outside, its row or column."""
    if place is Place.ITEM:
        return list(board.cells)
    if place in (Place.EDGE, Place.SIDE):
        return [cell for cell in position if cell in board]
    if place in (Place.VERTEX, Place.POINT):
        y, x = centre(place, position)
        corners = {(int((y + dy) // 1), int((x + dx) // 1)) for dy in (0, 0.5) for dx in (0, 0.5)}
        return sorted(cell for cell in corners if cell in board)
    if position in board:
        return [position]
    return [cell for cell in board.cells if cell[0] == position[0] or cell[1] == position[1]]


def steps_from(board: Board, sources: Iterable[Cell]) -> dict[Cell, int]:
    """How far each cell is from the nearest source."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for cell in queue:
        for other in board.neighbors[cell]:
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


def place_name(board: Board, place: Place, position: Any) -> str:
    """A position in words, to follow "at"."""
    if place in (Place.EDGE, Place.SIDE, Place.VERTEX, Place.POINT):
        y, x = centre(place, position)
        cells = touched_cells(board, place, position)
        if len(cells) == 1 or place is Place.VERTEX:
            row, column = cells[-1]
            upright = "top" if y < row else "bottom" if y > row else ""
            level = "left" if x < column else "right" if x > column else ""
            part = f"{upright} {level} corner" if upright and level else upright + level or "centre"
            return f"the {part} of {_cell_name(board, cells[-1])}"
        return f"{_cell_name(board, cells[0])}-{_cell_name(board, cells[-1])}"
    if place is Place.ITEM:
        return position_name(position)
    if position in board:
        return ("the room of " if place is Place.ROOM else "") + _cell_name(board, position)
    y, x = position
    if 0 <= y < board.height:
        return f"the {'left' if x < 0 else 'right'} of row {y + 1}"
    return f"the {'top' if y < 0 else 'bottom'} of column {x + 1}"


def _cell_name(board: Board, cell: Cell) -> str:
    # Hexagons are counted along their row.
    return position_name((cell[0], board.rows[cell[0]].index(cell)))
