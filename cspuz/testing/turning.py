"""Turning and mirroring a puzzle with its answers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cspuz.genre.definition import Answer, Genre
from cspuz.genre.layers import AnswerLayer, ClueLayer, Place, doubled
from urlcodecs.geometry import DIRECTIONS, Board, Grid, edge_between
from urlcodecs.puzzle import Marks, Puzzle

_HEADINGS = {direction: (direction.dy, direction.dx) for direction in DIRECTIONS}
_CORNERS = {"nw": (-1, -1), "ne": (-1, 1), "sw": (1, -1), "se": (1, 1)}
_VECTORS: dict[str, tuple[int, int]] = {**_HEADINGS, **_CORNERS}  # type: ignore[dict-item]
_NAMES = {vector: name for name, vector in _VECTORS.items()}
_OTHER_SLANT = {"slash": "backslash", "backslash": "slash"}


@dataclass(frozen=True)
class Turn:
    """Mirror top to bottom, then left to right, then transpose. A hexagonal board only takes both mirrors."""

    flip_y: bool
    flip_x: bool
    transpose: bool

    def puzzle(self, genre: Genre, puzzle: Puzzle) -> Puzzle:
        board = puzzle.board
        turned = Grid.of(board.width, board.height) if self.transpose else board
        return replace(puzzle, board=turned, clues=self._layers(genre.clues, board, puzzle.clues))

    def answer(self, genre: Genre, puzzle: Puzzle, answer: Marks) -> Answer:
        return Answer(self._layers(genre.answer, puzzle.board, answer))

    def _layers(self, layers: Sequence[ClueLayer | AnswerLayer], board: Board, values: Marks) -> Marks:
        far = 2 * board.height, 2 * max(row[-1][1] for row in board.rows) + 2
        return {
            layer.name: {
                self._position(layer.place, position, far): self._value(value)
                for position, value in values.get(layer.name, {}).items()
            }
            for layer in layers
        }

    def _position(self, place: Place, position: Any, far: tuple[int, int]) -> Any:
        if place is Place.ITEM:
            return position
        if place in (Place.EDGE, Place.SIDE):
            return edge_between(*[self._position(Place.CELL, cell, far) for cell in position])
        y, x = doubled(place, position)
        y, x = far[0] - y if self.flip_y else y, far[1] - x if self.flip_x else x
        y, x = (x, y) if self.transpose else (y, x)
        return (y, x) if place is Place.POINT else (y // 2, x // 2)

    def _value(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._value, value))
        if value in _VECTORS:
            dy, dx = _VECTORS[value]
            dy, dx = -dy if self.flip_y else dy, -dx if self.flip_x else dx
            return _NAMES[(dx, dy) if self.transpose else (dy, dx)]
        return _OTHER_SLANT.get(value, value) if self.flip_y != self.flip_x else value


def turns(board: Board) -> list[Turn]:
    """All but the identity."""
    if not isinstance(board, Grid):
        return [Turn(True, True, False)]
    return [Turn(bool(bits & 1), bool(bits & 2), bool(bits & 4)) for bits in range(1, 8)]
