"""What a puzzle plainly says, such as its rooms: the one thing that constraints and checks have in common."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle

_Fact = TypeVar("_Fact")


def puzzle_fact(read: Callable[[Puzzle], _Fact]) -> Callable[[Puzzle], _Fact]:
    """Marks a function that only reads the puzzle and holds no rule. Its result is kept with the puzzle."""

    @wraps(read)
    def kept_fact(puzzle: Puzzle) -> _Fact:
        facts = puzzle.facts
        if read not in facts:
            facts[read] = read(puzzle)
        fact: _Fact = facts[read]
        return fact

    return kept_fact


@puzzle_fact
def rooms(puzzle: Puzzle) -> list[list[Cell]]:
    """The groups of cells between the given walls and holes."""
    return puzzle.board.rooms(puzzle["wall"], puzzle["hole"])


@puzzle_fact
def room_at(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    return {cell: room for room in rooms(puzzle) for cell in room}


@puzzle_fact
def open_neighbors(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    """For each cell, those beside it with no wall between."""
    board, walls = puzzle.board, set(puzzle["wall"])
    return {
        cell: [other for other, edge in zip(others, board.edges_of[cell]) if edge not in walls]
        for cell, others in board.neighbors.items()
    }


@puzzle_fact
def neighboring_rooms(puzzle: Puzzle) -> list[tuple[Cell, Cell]]:
    """The pairs of rooms that share a wall, by their first cells."""
    room = room_at(puzzle)
    pairs = {(room[a][0], room[b][0]) for a, b in puzzle["wall"] if a in room and b in room}
    return sorted({(a, b) if a < b else (b, a) for a, b in pairs if a != b})


@puzzle_fact
def tinted_areas(puzzle: Puzzle) -> list[list[Cell]]:
    """The connected groups of the cells of the layer "tint"."""
    return puzzle.board.rooms((), set(puzzle.board.cells).difference(puzzle["tint"]))
