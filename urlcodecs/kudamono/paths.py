"""Path strings: walks along the sides of cells, each after the distance from the previous start.

Vertices count column by column, from the bottom left.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from urlcodecs.errors import InputError
from urlcodecs.geometry import Board, Edge, HexBoard, Vertex
from urlcodecs.kudamono.piece import Reading
from urlcodecs.kudamono.query import excerpt
from urlcodecs.puzzle import Puzzle, position_name

# The last group catches the rest of a text that stops making sense.
_PATH = re.compile(r"([0-9]{0,12})([A-Z]+)|[0-9]+\Z|(.+)", re.DOTALL)

_Step = tuple[Vertex, Edge] | None


class _Lattice(NamedTuple):
    vertices: Sequence[Vertex]
    step: Callable[[Vertex, str], _Step]
    """Where a move leads and the side that it draws, on the board or not; None if there is no such move."""
    moves: Callable[[Vertex], str]
    """The letters that the editor writes for the moves from a vertex."""


def _square_step(vertex: Vertex, move: str) -> _Step:
    y, x = vertex
    if move == "R":
        return (y, x + 1), ((y - 1, x), vertex)
    if move == "U":
        return (y - 1, x), ((y - 1, x - 1), (y - 1, x))
    if move == "D":
        return (y + 1, x), ((y, x - 1), vertex)
    if move == "L":
        return (y, x - 1), ((y - 1, x - 1), (y, x - 1))
    return None


def _hex_step(parity: int, vertex: Vertex, move: str) -> _Step:
    # Vertex (j, u) lies on the zigzag along the top of row j. Odd ones have a side below, even ones above.
    j, u = vertex
    odd = (j + u + parity) % 2
    if move in "RE":
        return (j, u + 1), ((j - 1, u - odd), (j, u - 1 + odd))
    if move in "LW":
        return (j, u - 1), ((j - 1, u - 2 + odd), (j, u - 1 - odd))
    if move == "D" and odd:
        return (j + 1, u), ((j, u - 2), vertex)
    if move == "U" and not odd:
        return (j - 1, u), ((j - 1, u - 2), (j - 1, u))
    return None


def _hex_lattice(board: HexBoard) -> _Lattice:
    parity = board.size[2]
    corners: set[Vertex] = set()
    for r, row in enumerate(board.rows):
        corners.update(product((r, r + 1), range(row[0][1], row[-1][1] + 3)))
    return _Lattice(
        sorted(corners, key=lambda vertex: (vertex[1], -vertex[0])),
        partial(_hex_step, parity),
        lambda vertex: "DEL" if (sum(vertex) + parity) % 2 else "RUW",
    )


def _lattice(board: Board) -> _Lattice:
    if isinstance(board, HexBoard):
        return _hex_lattice(board)
    vertices = [(y, x) for x, y in product(range(board.width + 1), range(board.height, -1, -1))]
    return _Lattice(vertices, _square_step, lambda _: "RUDL")


class Walls:
    """The "wall" layer as `SIE`. Sides on the frame are clues with `frame`, and otherwise implied."""

    def __init__(self, *, frame: bool = False) -> None:
        self.key = "SIE"
        self.layers = frozenset({"wall"})
        self._frame = frame

    def read(self, text: str, reading: Reading) -> None:
        vertices, step, _ = _lattice(reading.board)
        cells, walls, frame = reading.board.index, reading.clues["wall"], self._frame
        start = 0
        for gap, moves, rest in _PATH.findall(text):
            if rest:
                raise InputError(f"SIE: expected a gap and then moves at {excerpt(rest)}")
            start += int(gap or 0)
            if start >= len(vertices):
                raise InputError(f"SIE: the path {excerpt(gap + moves)} starts past the end of the board")
            vertex = vertices[start]
            for move in moves:
                taken = step(vertex, move)
                if taken is None:
                    raise InputError(f"SIE: the move '{move}' in {excerpt(gap + moves)} follows no side")
                vertex, side = taken
                first, second = side[0] in cells, side[1] in cells
                if not (first or second):
                    raise InputError(f"SIE: the path {excerpt(gap + moves)} leaves the board")
                if frame or (first and second):
                    walls[side] = True

    def write(self, puzzle: Puzzle) -> str:
        lattice, cells = _lattice(puzzle.board), puzzle.board.index
        unwritten = {side for side, drawn in puzzle["wall"].items() if drawn}
        for side in unwritten:
            if (side[0] in cells) + (side[1] in cells) < (1 if self._frame else 2):
                raise _no_place(side)
        paths, previous = [], 0
        for start, vertex in enumerate(lattice.vertices):
            while moves := _walk(lattice, vertex, unwritten):
                paths.append(f"{start - previous}{moves}")
                previous = start
        if unwritten:
            raise _no_place(min(unwritten))
        return "".join(paths)


def _walk(lattice: _Lattice, vertex: Vertex, unwritten: set[Edge]) -> str:
    """The moves of a walk that uses up unwritten sides for as long as it can."""
    moves: list[str] = []
    while True:
        for move in lattice.moves(vertex):
            taken = lattice.step(vertex, move)
            if taken and taken[1] in unwritten:
                vertex, side = taken
                unwritten.remove(side)
                moves.append(move)
                break
        else:
            return "".join(moves)


def _no_place(side: Edge) -> InputError:
    return InputError(f"a Kudamono URL has no place for the wall at {position_name(side)}")
