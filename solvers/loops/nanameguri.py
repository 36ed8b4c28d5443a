"""Nanameguri."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cspuz.checking.groups import groups
from cspuz.checking.lines import joined
from cspuz.genre import (
    Answer,
    ClueLayer,
    Drafting,
    Genre,
    Model,
    Place,
    Recipe,
    Rule,
    Shortcut,
    Violation,
    looks,
    overlays,
    puzzle_fact,
    stock,
)
from cspuz.rules.loops import LOOP, SINGLE_LOOP, loop_visits
from solvers.loops._drafts import near, random_loop, rooms_along, switched, with_cell_moved
from urlcodecs.formats.nanameguri import FORMAT, SLANTS
from urlcodecs.geometry import Cell, Edge, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


class Room(NamedTuple):
    cells: list[Cell]
    """Those of which it has at least half."""
    edges: list[Edge]
    """The inner edges in it and round it."""
    walls: list[Edge]


@puzzle_fact
def parts(puzzle: Puzzle) -> dict[Cell, list[tuple[Edge, ...]]]:
    """The sides of each cell, as one part or as the two that its diagonal leaves."""
    found: dict[Cell, list[tuple[Edge, ...]]] = {}
    for cell in puzzle.board.cells:
        up, down, left, right = sides = Grid.sides_of(cell)
        halves: dict[str | None, list[tuple[Edge, ...]]] = {
            "slash": [(up, left), (down, right)],
            "backslash": [(up, right), (down, left)],
        }
        found[cell] = halves.get(puzzle["slant"].get(cell), [sides])
    return found


@puzzle_fact
def rooms(puzzle: Puzzle) -> list[Room]:
    part_at = {
        (cell, side): (cell, part) for cell, own in parts(puzzle).items() for part in own for side in part
    }
    inner, walls = set(puzzle.board.edges), puzzle["wall"]
    beside = joined((part_at[edge[0], edge], part_at[edge[1], edge]) for edge in inner.difference(walls))
    found = []
    for group in groups(part_at.values(), {part: beside.get(part, ()) for part in part_at.values()}):
        edges = sorted(inner.intersection(side for _, part in group for side in part))
        found.append(
            Room(sorted({cell for cell, _ in group}), edges, [edge for edge in edges if edge in walls])
        )
    return sorted(found)


def keep_to_one_side(m: Model, puzzle: Puzzle) -> None:
    for cell in puzzle["slant"]:
        one, other = (m.bools("line").at(half).literals for half in parts(puzzle)[cell])
        m.formula.clauses += [(-a, -b) for a in one for b in other]


def crossed_diagonals(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for cell in puzzle["slant"]:
        if all(any(map(answer["line"].get, half)) for half in parts(puzzle)[cell]):
            yield Violation("The loop runs on both sides of a diagonal.", [cell])


def visit_rooms(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        m.any_of(m.bools("line").at(room.edges))
    m.view(LOOP).meets(room.cells for room in rooms(puzzle))


def missed_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if not any(map(answer["line"].get, room.edges)):
            yield Violation("The loop misses a room.", room.cells)


def enter_once(m: Model, puzzle: Puzzle) -> None:
    for room in rooms(puzzle):
        m.at_most(2, m.bools("line").at(room.walls))


def reentered_rooms(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for room in rooms(puzzle):
        if len(answer.marked("line").intersection(room.walls)) > 2:
            yield Violation("The loop crosses a room's walls more than twice.", room.cells)


def leave_rooms(m: Model, puzzle: Puzzle) -> None:
    """A loop that visits several rooms enters and leaves each."""
    for room in rooms(puzzle) if len(rooms(puzzle)) > 1 else ():
        m.at_least(2, m.bools("line").at(room.walls))


def rooms_round_a_loop(blank: Puzzle, wanted: int, random: Random) -> Puzzle | None:
    loop = random_loop(blank.grid, stock.area(blank) * 3 // 4, random)
    return rooms_along(blank, loop, 5, random) if loop else None


def with_diagonal_or_wall(puzzle: Puzzle, forced: Marks, spot: Cell, random: Random) -> Puzzle | None:
    if random.random() < 0.3:
        return with_cell_moved(puzzle, forced, spot, random)
    return switched(puzzle, "slant", near(puzzle, spot, random), SLANTS, random)


def _turns_beside_diagonals(puzzle: Puzzle, marks: Marks) -> Layer:
    corners = {"slash": ("nw", "se"), "backslash": ("ne", "sw")}
    line = marks.get("line", {})
    return {
        cell: corner
        for cell, slant in puzzle["slant"].items()
        for corner, half in zip(corners[slant], parts(puzzle)[cell])
        if {side for side in Grid.sides_of(cell) if line.get(side)} == set(half)
    }


ONE_SIDE = Rule(
    "diagonals-uncrossed",
    "The loop never crosses a diagonal.",
    "輪は斜めの線を横切れません。",
    constrain=keep_to_one_side,
    check=crossed_diagonals,
)
EVERY_ROOM = Rule(
    "every-room",
    "The walls and the diagonals cut the board into rooms, and the loop visits every one.",
    "盤面は境界線と斜めの線で部屋に分かれます。輪はすべての部屋を通ります。",
    constrain=visit_rooms,
    check=missed_rooms,
)

GENRE = Genre(
    FORMAT,
    name="Nanameguri",
    name_ja="ななめぐり",
    rules=[
        SINGLE_LOOP,
        loop_visits(
            "visit-diagonals", lambda puzzle: puzzle["slant"], "cell with a diagonal", "斜めの線のあるマス"
        ),
        ONE_SIDE,
        EVERY_ROOM,
        Rule(
            "rooms-once",
            "The loop enters no room twice.",
            "同じ部屋に2度入ることはできません。",
            constrain=enter_once,
            check=reentered_rooms,
        ),
    ],
    shortcuts=[Shortcut(leave_rooms, assumes=[SINGLE_LOOP, ONE_SIDE, EVERY_ROOM])],
    example="https://puzz.link/p?nanameguri/5/5/hmq494m00030c3900",
    clues=[stock.ROOM_WALLS, ClueLayer("slant", Place.CELL, looks.slant, SLANTS, name_ja="斜めの線")],
    answer=[stock.links()],
    overlays=[overlays.turns._replace(values=_turns_beside_diagonals)],
    recipe=Recipe(0.2, drafting=Drafting(rooms_round_a_loop, with_diagonal_or_wall)),
)
