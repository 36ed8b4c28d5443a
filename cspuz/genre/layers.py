"""The kinds of clue and answer layers. Drawing, JSON and the setter tools work from these declarations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import product
from typing import Any

from cspuz.genre.glyph import Look
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle
from urlcodecs.room_clues import rooms_by_clue_cell


class Place(Enum):
    """Where a layer's values stand."""

    CELL = "cell"
    EDGE = "edge"
    """Inner edges."""
    SIDE = "side"
    """All edges, the frame included."""
    VERTEX = "vertex"
    ROOM = "room"
    """A clue about a room of the layers "wall" and "hole", kept on any one of its cells."""
    OUTSIDE = "outside"
    """The cells just off the board."""
    POINT = "point"
    """Cell centres, inner edges and inner vertices in doubled coordinates; the top left cell is (1, 1)."""
    ITEM = "item"
    """A list beside the board, by index from 0."""

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        """Every position of this kind: for rooms the cell that shows the clue, for lists none."""
        board = puzzle.board
        match self:
            case Place.CELL:
                return board.cells
            case Place.EDGE:
                return board.edges
            case Place.SIDE:
                return puzzle.grid.sides
            case Place.VERTEX:
                return puzzle.grid.vertices
            case Place.ROOM:
                return list(rooms_by_clue_cell(board, puzzle.clues))
            case Place.OUTSIDE:
                return list(puzzle.grid.outside)
            case Place.POINT:
                return list(product(range(1, 2 * board.height), range(1, 2 * board.width)))
            case Place.ITEM:
                return []


def doubled(place: Place, position: Any) -> tuple[int, int]:
    """A position in coordinates where the top left vertex is (0, 0) and the top left cell (1, 1)."""
    a, b = position
    if place in (Place.EDGE, Place.SIDE):
        return a[0] + b[0] + 1, a[1] + b[1] + 1
    if place is Place.POINT:
        return a, b
    return (2 * a, 2 * b) if place is Place.VERTEX else (2 * a + 1, 2 * b + 1)


@dataclass(frozen=True)
class ClueLayer:
    """One kind of clue. Tools edit clues with `Puzzle.with_clue`, within what is declared here."""

    name: str
    place: Place
    look: Look
    values: Sequence[Any] | Callable[[Puzzle, Any], Sequence[Any]]
    """What a setter may write at a position (blank aside): a list, or a function of puzzle and position."""
    loosen: Callable[[Any], Any] | None = None
    """Maps a clue to the weakest one that keeps every answer: to None (`removable`) or to `?` (`hideable`).

    Leave it out where any change makes a different puzzle, as with the walls of rooms.
    """
    where: Callable[[Puzzle], Sequence[Any]] | None = None
    """The positions that may hold this clue, if not all of `place`."""

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return self.where(puzzle) if self.where else self.place.positions(puzzle)

    def choices(self, puzzle: Puzzle, position: Any) -> Sequence[Any]:
        return self.values(puzzle, position) if callable(self.values) else self.values


@dataclass(frozen=True)
class AnswerLayer:
    """One part of the answer. A whole answer has a value at every position of `place`."""

    name: str
    place: Place
    look: Look
    values: Sequence[Any] | Callable[[Puzzle], Sequence[Any]] = (False, True)
    """What the player may write: a list, or a function of the puzzle."""
    blank: Any = False
    """The value of a position that the player left empty. It is not drawn."""
    given: Callable[[Puzzle], Layer] | None = None
    """The positions that the puzzle itself fills: givens, clue cells, and holes (with `blank`)."""
    tidy: Callable[[Puzzle, Marks], Layer] | None = None
    """Where players may draw one answer in several ways: this layer as their finished marks mean it.

    It gets the marks as they were drawn, before givens and blanks are added.
    """

    def choices(self, puzzle: Puzzle) -> Sequence[Any]:
        return self.values(puzzle) if callable(self.values) else self.values

    def fixed(self, puzzle: Puzzle) -> Layer:
        return self.given(puzzle) if self.given else {}


def removable(clue: Any) -> None:
    """`ClueLayer.loosen` for clues whose removal keeps every answer."""


def hideable(clue: Any) -> str:
    """`ClueLayer.loosen` for clues that must stay, but can become `?`."""
    return UNKNOWN
