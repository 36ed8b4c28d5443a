"""For techniques: the groups of cells that a player's marks have joined."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from cspuz.genre import Deduction, Technique
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer

SAME_REGION = Technique(
    "same region",
    "同じブロック",
    ("walls-part-regions",),
    "these cells are joined already, and no wall runs inside a region.",
    "これらのマスはすでにつながっており、ブロックの中に境界線は引けません。",
)


class Group(NamedTuple):
    """Cells that are known to be joined."""

    cells: list[Cell]
    joins: dict[Edge, bool]
    walls: dict[Edge, bool]
    exits: dict[Edge, Cell]
    clue: Cell | None


def _group(puzzle: Puzzle, wall: Layer, start: Cell, tinted: Container[Cell]) -> Group:
    cells = [start]
    joins, walls, exits = {}, {}, {}
    for cell in cells:
        for edge in puzzle.board.edges_of[cell]:
            other = edge[edge[0] == cell]
            if (other in tinted) != (start in tinted):
                continue
            if edge not in wall:
                exits[edge] = other
            elif wall[edge]:
                walls[edge] = True
            elif other not in cells:
                joins[edge] = False
                cells.append(other)
    numbered = [cell for cell in cells if type(puzzle["number"].get(cell)) is int and puzzle["number"][cell]]
    return Group(cells, joins, walls, exits, min(numbered, default=None))


def joined_groups(puzzle: Puzzle, wall: Layer, tinted: Container[Cell] = ()) -> dict[Cell, Group]:
    """The group of each cell. Edges between tinted and other cells are ignored."""
    found: dict[Cell, Group] = {}
    for cell in puzzle.board.cells:
        if cell not in found:
            group = _group(puzzle, wall, cell, tinted)
            found |= dict.fromkeys(group.cells, group)
    return found


def one_way(technique: Technique, group: Group, clue: Cell | None, joins: Layer) -> Iterator[Deduction]:
    if len(set(group.exits.values())) == 1:
        new = {"wall": dict.fromkeys(group.exits, False)}
        yield technique.gives(new, [("number", clue)], {"wall": {**joins, **group.walls}})
