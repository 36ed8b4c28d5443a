"""Groups of cells, and the rules about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Board, Cell

__all__ = ["adjacent_pairs", "full_blocks", "groups", "split_up"]


def groups(members: Iterable[Any], neighbors: Mapping[Any, Iterable[Any]]) -> list[list[Any]]:
    """The connected groups of the members; `neighbors` is a table such as `board.neighbors`."""
    unseen, found = set(members), []
    while unseen:
        group = [unseen.pop()]
        for member in group:
            for other in neighbors[member]:
                if other in unseen:
                    unseen.remove(other)
                    group.append(other)
        found.append(group)
    return found


def split_up(board: Board, cells: Iterable[Cell], what: str) -> Iterator[Violation]:
    """`what` names the cells, as in "shaded"."""
    parts = groups(cells, board.neighbors)
    if len(parts) > 1:
        yield Violation(f"The {what} cells are not connected.", min(parts, key=len))


def full_blocks(board: Board, cells: Set[Cell], what: str) -> Iterator[Violation]:
    for block in filter(set(cells).issuperset, board.junctions):
        square = len(block) == 4
        yield Violation(f"A 2x2 square is wholly {what}." if square else f"Three {what} cells meet.", block)


def adjacent_pairs(board: Board, cells: Set[Cell], what: str) -> Iterator[Violation]:
    if all(map(cells.isdisjoint, map(board.neighbors.__getitem__, cells))):
        return
    for edge in filter(set(cells).issuperset, board.edges):
        yield Violation(f"Two {what} cells share a side.", edge)
