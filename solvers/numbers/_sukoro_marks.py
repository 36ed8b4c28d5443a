"""Sukoro's pencil marks. Each set of cells is a mask, so that one step looks at the whole board."""

from __future__ import annotations

from cspuz.clauses import whole_grid
from cspuz.vocabulary.candidates import candidates_by_cell
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell


def _beside(cells: int, stride: int) -> list[int]:
    """Entry n, from 0 to 5, has the cells with at least n of these beside them."""
    left, right, up, down = cells << 1, cells >> 1, cells << stride, cells >> stride
    row, column, whole_row, whole_column = left | right, up | down, left & right, up & down
    two = whole_row | whole_column | row & column
    return [-1, row | column, two, whole_row & column | whole_column & row, whole_row & whole_column, 0]


def pencil_marks(puzzle: Puzzle) -> dict[Cell, tuple[int, ...]]:
    """What each cell may hold, or 0 for nothing, if numbers count their neighbours and differ from them."""
    stride = puzzle.grid.width + 1
    board = whole_grid(*puzzle.grid.size)
    may = [board] * 5
    for (y, x), clue in puzzle["number"].items():
        for n in range(1 if clue == UNKNOWN else 5):
            if n != clue:
                may[n] &= ~(1 << y * stride + x)
    before = None
    while may != before:
        before, numbered = may.copy(), board & ~may[0]
        possible = may[1] | may[2] | may[3] | may[4]
        least, most = _beside(numbered, stride), _beside(possible, stride)
        may_grow = may_shrink = 0
        for n in range(1, 5):
            rivals = may[0] | may[1 + n % 4] | may[1 + (n + 1) % 4] | may[1 + (n + 2) % 4]
            may[n] &= most[n] & ~least[n + 1] & ~_beside(board & ~rivals, stride)[1]
            may_grow |= may[n] & ~least[n]
            may_shrink |= may[n] & most[n + 1]
        may[0] &= ~(_beside(numbered & ~may_shrink, stride)[1] & possible)
        empty = _beside(numbered & ~may_grow, stride)[1] & ~numbered
        may[1:] = [cells & ~empty for cells in may[1:]]
    return candidates_by_cell(puzzle.grid, dict(enumerate(may)))
