"""The cell that shows a room's clue."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Layer, Puzzle, position_name


def rooms_by_clue_cell(board: Board, clues: Mapping[str, Layer]) -> dict[Cell, list[Cell]]:
    """The rooms in order, each under the cell that shows its clue: the top of its leftmost column."""
    rooms = board.rooms(clues.get("wall", ()), clues.get("hole", ()))
    return {min(room, key=itemgetter(1)): room for room in rooms}


def gather_room_clues(puzzle: Puzzle, layer: str) -> Puzzle:
    """The same puzzle with each room's clue in the cell where puzz.link shows it."""
    rooms = rooms_by_clue_cell(puzzle.board, puzzle.clues)
    shown_at = {cell: shown for shown, room in rooms.items() for cell in room}
    gathered: dict[Any, Any] = {}
    for cell, value in puzzle[layer].items():
        if gathered.setdefault(shown_at.get(cell, cell), value) != value:
            raise InputError(f"the room of {position_name(cell)} has two clues, and puzz.link holds only one")
    return replace(puzzle, clues={**puzzle.clues, layer: gathered})
