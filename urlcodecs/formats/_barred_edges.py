"""A file's section in which an edge is either barred to the player, or open to a wall."""

from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.puzzle import Marks, Puzzle, position_name
from urlcodecs.pzprv3 import Clue, Sheet, shapes
from urlcodecs.pzprv3.answers import EdgeMarks

_BARRED = ("0", "-1")
_OPEN = {"2": None, "1": True, "3": True, "-2": False}


class BarredEdges(EdgeMarks):
    """If the barred edges are `walls`, the layer lists them. If not, it lists all the others."""

    def __init__(self, layer: str, *, walls: bool) -> None:
        super().__init__(shapes.edges, Clue(layer), blank="")
        self.layer = layer
        self.walls = walls

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if (token in _BARRED) == self.walls:
            sheet.clues[self.layer][position] = True
        if (wall := _OPEN.get(token)) is not None:
            sheet.marks["wall"][position] = wall
        return token in _BARRED or token in _OPEN

    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        wall = marks.get("wall", {}).get(position)
        if (position in puzzle[self.layer]) != self.walls:
            return "2" if wall is None else "1" if wall else "-2"
        if wall and not self.walls:
            raise InputError(f"a {puzzle.genre} file cannot hold a wall at {position_name(position)}")
        return "0"
