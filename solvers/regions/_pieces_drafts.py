"""Drafts that start from a random division of the board into regions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from cspuz.genre import Drafting, Place
from cspuz.genre.layouts import Piece, grown, random_pieces
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

    PieceAt = Callable[[Board, Random, Cell, Set[Cell], Mapping[Cell, Piece]], Piece | None]
    Clues = Callable[[Piece, Random], Mapping[str, Mapping[Any, Any]]]


def from_regions(piece_at: PieceAt, clues_of: Clues, place: Place = Place.CELL) -> Drafting:
    """Each region brings its clues, at this place. A draft is divided anew where it is undecided."""

    def divided(puzzle: Puzzle, cells: Set[Cell], random: Random) -> Puzzle | None:
        board = puzzle.board
        if not (pieces := random_pieces(board, cells, partial(piece_at, board, random), random)):
            return None
        clues = {
            name: {at: value for at, value in layer.items() if not cells >= set(place.cells(board, at))}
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


def any_shape(sizes: Sequence[int], *, exactly: bool = False) -> PieceAt:
    """Regions of these sizes or, unless `exactly`, smaller ones where there is no room."""

    def piece_at(board: Board, random: Random, cell: Cell, free: Set[Cell], _: object) -> Piece | None:
        size = random.choice(sizes)
        cells = grown(board, cell, size, free, random)
        return None if exactly and len(cells) < size else dict.fromkeys(cells)

    return piece_at


def some_wall_counts(piece: Piece, random: Random) -> Mapping[str, Mapping[Cell, int]]:
    counted = [(y, x) for y, x in piece if random.random() < 0.4]
    sides = ((0, 1), (1, 0), (0, -1), (-1, 0))
    return {"number": {(y, x): sum((y + dy, x + dx) not in piece for dy, dx in sides) for y, x in counted}}
