"""Groups of cells that hang together without crossing a wall."""

from __future__ import annotations

from cspuz.genre import puzzle_fact
from cspuz.vocabulary.connectivity import Network, connected
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell


@puzzle_fact
def open_neighbors(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """For each cell, those beside it with no wall between."""
    board, walls = puzzle.board, puzzle["wall"]
    return {
        cell: [other for other, edge in zip(others, board.edges_of[cell]) if edge not in walls]
        for cell, others in board.neighbors.items()
    }


def whole_groups(puzzle: Puzzle, part: BoolLayer, cells: BoolLayer) -> None:
    """`part`, a layer over whole rooms, has only true cells of `cells`, and of each group all or none."""
    own, literals, beside = part.literals, cells.literals, open_neighbors(puzzle)
    clauses = part.solver.formula.clauses
    for cell, member in own.items():
        clauses.append((-member, literals[cell]))
        clauses += [(-member, -literals[other], own[other]) for other in beside[cell]]


def one_group_in_room(puzzle: Puzzle, part: BoolLayer) -> None:
    """The true cells of a layer over one room, if there are any, hang together."""
    own, beside = part.literals, open_neighbors(puzzle)
    if all(
        wall not in puzzle["wall"]
        for cell in own
        for wall in puzzle.board.edges_of[cell]
        if own.keys() >= set(wall)
    ):
        connected(part)
        return
    network = Network(part.solver, part)
    for cell in own:
        for other in beside[cell]:
            if cell < other:
                network.link(cell, other)
    network.connected()
