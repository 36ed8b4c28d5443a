"""Groups of cells that hang together without crossing a wall."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from cspuz.checking.groups import groups
from cspuz.genre import Answer, Model, Rule, View, Violation, puzzle_fact
from cspuz.genre.facts import neighboring_rooms, open_neighbors, room_at, rooms
from cspuz.vocabulary.connectivity import Network, connected
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell, Edge, edge_between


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
    if all(other in beside[cell] for cell in own for other in puzzle.board.neighbors[cell] if other in own):
        connected(part)
        return
    network = Network(part.solver, part)
    for cell in own:
        for other in beside[cell]:
            if cell < other:
                network.link(cell, other)
    network.connected()


def connected_in_rooms(cells: View[BoolLayer, set[Cell]], noun_ja: str, *, inner_walls: bool = True) -> Rule:
    """In each room, the cells hang together. With `inner_walls`, a wall inside the room parts them too."""

    def constrain(m: Model, puzzle: Puzzle) -> None:
        for room in rooms(puzzle):
            if inner_walls:
                one_group_in_room(puzzle, m.view(cells).only(room))
            else:
                connected(m.view(cells).only(room))

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
        beside = open_neighbors(puzzle) if inner_walls else puzzle.board.neighbors
        for room in rooms(puzzle):
            if len(parts := groups(answer.view(cells).intersection(room), beside)) > 1:
                yield Violation(f"The {cells.name} cells of a room are not connected.", min(parts, key=len))

    return Rule(
        f"{cells.name}-connected-in-rooms",
        f"The {cells.name} cells of a room, if it has any, are connected without leaving it.",
        f"1つの部屋の{noun_ja}は、その部屋の中でひとつながりになります。",
        constrain=constrain,
        check=check,
    )


def rooms_beside(puzzle: Puzzle) -> defaultdict[Cell, list[Cell]]:
    """For each room, the others that share a wall with it, all by their first cells."""
    beside = defaultdict(list)
    for a, b in neighboring_rooms(puzzle):
        beside[a].append(b)
        beside[b].append(a)
    return beside


@puzzle_fact
def walls_by_rooms(puzzle: Puzzle) -> dict[tuple[Cell, Cell], list[Edge]]:
    """The walls between two rooms, by their first cells. A wall inside a room has it on both sides."""
    room, walls = room_at(puzzle), defaultdict(list)
    for a, b in sorted(puzzle["wall"]):
        walls[edge_between(room[a][0], room[b][0])].append((a, b))
    return dict(walls)
