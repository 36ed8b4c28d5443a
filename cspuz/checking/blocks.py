"""Blocks of cells: their clues, their shapes, and how they touch."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import combinations

from cspuz.checking.groups import full_blocks, groups, split_up
from cspuz.genre.rule import Violation
from urlcodecs.geometry import Board, Cell, Edge, Grid, HexBoard
from urlcodecs.puzzle import UNKNOWN, Layer


def size_faults(blocks: Iterable[Sequence[Cell]], clues: Layer, what: str) -> Iterator[Violation]:
    """The blocks that hold a number other than their size. `what` names a block, as in "island"."""
    for block in blocks:
        if any(clues[cell] not in (UNKNOWN, len(block)) for cell in block if cell in clues):
            yield Violation(f"A number is not the size of its {what}.", block)


def clue_count_faults(blocks: Iterable[Sequence[Cell]], clues: Layer, what: str) -> Iterator[Violation]:
    for block in blocks:
        count = sum(map(clues.__contains__, block))
        if count != 1:
            yield Violation(f"One {what} has {'more than one' if count else 'no'} clue.", block)


def web_faults(board: Board, shaded: Set[Cell]) -> Iterator[Violation]:
    """The shaded cells must be connected, and must not surround a vertex."""
    yield from split_up(board, shaded, "shaded")
    yield from full_blocks(board, shaded, "shaded")


def chains(grid: Grid, cells: Iterable[Cell]) -> list[list[list[Cell]]]:
    """The blocks, grouped by contact at corners."""
    return [groups(chain, grid.neighbors) for chain in groups(cells, grid.around)]


def room_piece_faults(
    board: Board, walls: Collection[Edge], cells: Set[Cell], what: str, per_room: int = 1
) -> Iterator[Violation]:
    """Each room must hold `per_room` pieces of four of the cells, and pieces that meet must differ."""
    pieces = board.rooms(walls, set(board.cells) - cells)
    piece_at = {cell: piece for piece in pieces for cell in piece}
    for piece in pieces:
        if len(piece) != 4:
            yield Violation(f"A piece of {what} cells in a room does not have four cells.", piece)
    firsts = {piece[0] for piece in pieces}
    for room in board.rooms(walls):
        if len(firsts.intersection(room)) != per_room:
            wanted = "one piece" if per_room == 1 else f"{per_room} pieces"
            yield Violation(f"A room does not hold exactly {wanted} of {what} cells.", room)
    # Four cells' distances from each other tell their shape. Hexagons' rows are root 3 units apart.
    stretch = 3 if isinstance(board, HexBoard) else 1
    shape = {
        piece[0]: sorted([stretch * (y - v) ** 2 + (x - u) ** 2 for (y, x), (v, u) in combinations(piece, 2)])
        for piece in pieces
        if len(piece) == 4
    }
    for a, b in {(piece_at[a][0], piece_at[b][0]) for a, b in walls if a in cells and b in cells}:
        if a != b and a in shape and shape[a] == shape.get(b):
            yield Violation("Two pieces of the same shape share a side.", piece_at[a] + piece_at[b])
