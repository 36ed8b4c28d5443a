"""Black dots on vertices, the layer "post"."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from urlcodecs.formats._gaps import spell_gaps
from urlcodecs.geometry import Grid, Vertex
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.slots import Clues, Slots
from urlcodecs.pzprv3 import Clue, Section, Table, shapes

_LONGEST_GAP = len(DIGITS)


def inner_vertices(grid: Grid, clues: Clues) -> Sequence[Vertex]:
    return list(product(range(1, grid.height), range(1, grid.width)))


class Posts(Piece):
    """Each digit counts the bare vertices before a dot or before the end. `.` is 36 of them and no dot."""

    def __init__(self, over: Slots, layer: str = "post") -> None:
        self.over, self.layer = over, layer

    def read(self, body: Body) -> None:
        vertices, passed = self.over(body.board, body.clues), 0
        while body.at < len(body.text):
            if (letter := body.text[body.at]) not in DIGITS + ".":
                body.refuse(body.at)
            passed += _LONGEST_GAP if letter == "." else DIGITS.index(letter)
            if passed > len(vertices):
                body.refuse(body.at)
            body.at += 1
            if letter != "." and passed < len(vertices):
                body.clues[self.layer][vertices[passed]] = True
                passed += 1
            if passed == len(vertices):
                return
        body.cut_short(f"{len(vertices) - passed} of {len(vertices)} dot positions are missing")

    def write(self, puzzle: Puzzle) -> str:
        return spell_gaps(self.over(puzzle.board, puzzle.clues), puzzle[self.layer]).removesuffix("0") or "0"


class _PostTable(Table):
    def write_token(self, puzzle: Puzzle, marks: Marks, position: Any) -> str:
        """Also for a genre that has room for dots in its file, but no such layer."""
        return "1" if position in puzzle.clues.get("post", ()) else self.blank


def posts() -> Section:
    return _PostTable(shapes.vertices, Clue("post", {"1": True}))
