"""Drafts that start from a random division of the board into regions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Any

from cspuz.genre import Drafting, Place
from cspuz.genre.layouts import Piece, grown, just_once, random_pieces
from urlcodecs.geometry import Board, Cell, is_edge
from urlcodecs.puzzle import Layers, Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

    PieceAt = Callable[[Board, Random, Cell, Set[Cell], Mapping[Cell, Piece]], Piece | None]
    Clues = Callable[[Piece, Random], Mapping[str, Mapping[Any, Any]]]

_LONGEST_SIDE = 5
_REDRAWS = 60


def from_regions(piece_at: PieceAt, clues_of: Clues, place: Place = Place.CELL) -> Drafting:
    """Each region brings its clues, at this place or on edges. A draft is divided anew where undecided."""

    def divided(puzzle: Puzzle, cells: Set[Cell], random: Random) -> Puzzle | None:
        board = puzzle.board
        if not (pieces := random_pieces(board, cells, partial(piece_at, board, random), random)):
            return None
        clues = {
            name: {
                at: value
                for at, value in layer.items()
                if not cells >= set(at if is_edge(at) else place.cells(board, at))
            }
            for name, layer in puzzle.clues.items()
        }
        for piece in pieces:
            for name, layer in clues_of(piece, random).items():
                clues.setdefault(name, {}).update(layer)
        return replace(puzzle, clues=clues)

    def varied(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
        board, walls = puzzle.board, forced["wall"]
        areas = board.rooms(edge for edge in board.edges if walls.get(edge))
        near = {spot, *random.sample(board.neighbors[spot], len(board.neighbors[spot]) // 2)}
        return divided(puzzle, {cell for area in areas if near & set(area) for cell in area}, random)

    return Drafting(lambda blank, _, random: divided(blank, set(blank.board.cells), random), varied)


def from_division(piece_at: PieceAt, clues_of: Callable[[Board, list[Piece], Random], Layers]) -> Drafting:
    """As `just_once`, for clues that depend on several regions."""

    def draft(blank: Puzzle, random: Random) -> Puzzle | None:
        board = blank.board
        pieces = random_pieces(board, board.cells, partial(piece_at, board, random), random)
        return replace(blank, clues=clues_of(board, pieces, random)) if pieces else None

    return just_once(draft)


def any_shape(sizes: Sequence[int], *, exactly: bool = False) -> PieceAt:
    """Regions of these sizes or, unless `exactly`, smaller ones where there is no room."""

    def piece_at(board: Board, random: Random, cell: Cell, free: Set[Cell], _: object) -> Piece | None:
        size = random.choice(sizes)
        cells = grown(board, cell, size, free, random)
        return None if exactly and len(cells) < size else dict.fromkeys(cells)

    return piece_at


def unlike_its_neighbours(
    board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
) -> Piece | None:
    for size in random.choices(range(1, 10), (8, 10, 12, 12, 10, 8, 4, 3, 2), k=6):
        cells = grown(board, cell, size, free, random)
        if all(len(laid.get(other, ())) != len(cells) for at in cells for other in board.neighbors[at]):
            return dict.fromkeys(cells)
    return None


def only_if(allowed: Callable[[list[Cell]], bool], piece_at: PieceAt) -> PieceAt:
    """Draws again, a few times, until the sorted cells of a piece are `allowed`."""

    def allowed_piece(
        board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
    ) -> Piece | None:
        drawn = (piece_at(board, random, cell, free, laid) for _ in range(_REDRAWS))
        return next((piece for piece in drawn if piece and allowed(sorted(piece))), None)

    return allowed_piece


def some_sizes(region: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    return {
        "number": dict.fromkeys(
            random.sample(list(region), (len(region) + 2) // 2 - (len(region) == 2)), len(region)
        )
    }


def some_wall_counts(piece: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    counted = [(y, x) for y, x in piece if random.random() < 0.4]
    sides = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {"number": {(y, x): sum((y + dy, x + dx) not in piece for dy, dx in sides) for y, x in counted}}


def any_rectangle(allowed: Callable[[int, int], bool], *, tatami: bool = False) -> PieceAt:
    """Rectangles of an `allowed` height and width. With `tatami`, no four of them meet at a point."""
    sizes = [size for size in product(range(1, _LONGEST_SIDE + 1), repeat=2) if allowed(*size)]

    def piece_at(
        board: Board, random: Random, cell: Cell, free: Set[Cell], laid: Mapping[Cell, Piece]
    ) -> Piece | None:
        for height, width in random.sample(sizes, len(sizes)):
            top, left = cell[0] - random.choice((0, height - 1)), cell[1] - random.choice((0, width - 1))
            cells = list(product(range(top, top + height), range(left, left + width)))
            corners = product((top, top + height), (left, left + width))
            others = (
                {min(laid[at]) for at in product((y - 1, y), (x - 1, x)) if at in laid} for y, x in corners
            )
            if free >= set(cells) and not (tatami and 3 in map(len, others)):
                return dict.fromkeys(cells)
        return None

    return piece_at
