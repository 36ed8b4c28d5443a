"""Drafts of Sendai-Miyagi: the board is cut into regions that lie beside their copies, then into rooms."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cspuz.genre.facts import room_at
from cspuz.genre.layouts import Piece, grown, random_pieces, walled
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random

_SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4)
_DRAWS = 8
_LARGEST_ROOM = 7


def _twins(board: Board, random: Random, cell: Cell, free: Set[Cell], _: object) -> Piece | None:
    """A region and a copy beside it. Each cell keeps the first cell of its own."""
    for size in sorted(random.choices(_SIZES, k=_DRAWS), key=lambda size: size == 1):
        own = grown(board, cell, size, free, random)
        rim = [other for at in own for other in board.neighbors[at] if other in free]
        shifts = sorted({(other[0] - y, other[1] - x) for other in rim for y, x in own})
        for dy, dx in random.sample(shifts, len(shifts)):
            copy = [(y + dy, x + dx) for y, x in own]
            if all(at in free and at not in own for at in copy):
                return dict.fromkeys(own, own[0]) | dict.fromkeys(copy, copy[0])
    return None


def _numbered(blank: Puzzle, regions: list[list[Cell]], labels: Mapping[Cell, object]) -> Puzzle:
    """Cells of one label make a room."""
    pieces = [[cell for cell in labels if labels[cell] == label] for label in set(labels.values())]
    puzzle, firsts = walled(blank, pieces), {region[0] for region in regions}
    numbers = {room[0]: len(firsts.intersection(room)) for room in blank.board.rooms(puzzle["wall"])}
    return replace(puzzle, clues={**puzzle.clues, "number": numbers})


def rooms_of_twins(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    board = blank.board
    if not (pairs := random_pieces(board, board.cells, partial(_twins, board, random), random)):
        return None
    labels = {cell: first for pair in pairs for cell, first in pair.items()}
    regions = board.rooms((a, b) for a, b in board.edges if labels[a] != labels[b])
    for a, b in random.sample(board.edges, len(board.edges)):
        if len(both := [cell for cell in labels if labels[cell] in (labels[a], labels[b])]) <= _LARGEST_ROOM:
            labels.update(dict.fromkeys(both, labels[a]))
    return _numbered(blank, regions, labels)


def with_a_region_rehoused(puzzle: Puzzle, answer: Marks, spot: Cell, random: Random) -> Puzzle:
    """The region at the spot goes to a room beside it, or becomes one of its own."""
    board = puzzle.board
    regions = board.rooms(filter(answer["wall"].get, answer["wall"]))
    labels: dict[Cell, object] = {cell: room[0] for cell, room in room_at(puzzle).items()}
    own = next(region for region in regions if spot in region)
    beside = [labels[other] for cell in own for other in board.neighbors[cell]]
    label = random.choice([None, *[label for label in dict.fromkeys(beside) if label != labels[spot]]])
    return _numbered(puzzle, regions, labels | dict.fromkeys(own, label))
