"""Turning and mirroring, of boards and of the values on them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from cspuz.genre.places import Spot
from urlcodecs.geometry import DIRECTIONS, Board, Direction
from urlcodecs.puzzle import Puzzle

_CORNERS = {"nw": (-1, -1), "ne": (-1, 1), "sw": (1, -1), "se": (1, 1)}
_VECTORS: dict[str, tuple[int, int]] = {**{way: (way.dy, way.dx) for way in DIRECTIONS}, **_CORNERS}
_NAMES = {vector: name for name, vector in _VECTORS.items()}
_OTHER_SLANT = {"slash": "backslash", "backslash": "slash"}


class Turn(NamedTuple):
    """Mirror top to bottom, then left to right, then transpose."""

    flip_y: bool
    flip_x: bool
    transpose: bool

    def vector(self, dy: int, dx: int) -> tuple[int, int]:
        dy, dx = -dy if self.flip_y else dy, -dx if self.flip_x else dx
        return (dx, dy) if self.transpose else (dy, dx)

    def direction(self, direction: Direction) -> Direction:
        return Direction(self.value(direction))

    def value(self, value: Any) -> Any:
        """Turns a direction, a corner such as `nw` or a slant, alone or in a tuple. All else stays."""
        if isinstance(value, tuple):
            return tuple(map(self.value, value))
        if value in _VECTORS:
            return _NAMES[self.vector(*_VECTORS[value])]
        return _OTHER_SLANT.get(value, value) if self.flip_y != self.flip_x else value

    def on(self, board: Board) -> Callable[[Spot], Spot]:
        """Where each spot of this board goes."""
        bottom, right = 2 * len(board.rows), 2 * max(row[-1][1] for row in board.rows if row) + 2

        def move(spot: Spot) -> Spot:
            y, x = bottom - spot[0] if self.flip_y else spot[0], right - spot[1] if self.flip_x else spot[1]
            return (x, y) if self.transpose else (y, x)

        return move


TURNS = tuple(Turn(bool(bits & 1), bool(bits & 2), bool(bits & 4)) for bits in range(1, 8))
"""All but the identity."""


def keeps_down(turn: Turn, puzzle: Puzzle) -> bool:
    """`Genre.symmetric` for rules with gravity: only left and right may change places."""
    return not (turn.flip_y or turn.transpose)
