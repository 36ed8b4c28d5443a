"""Parts of a body that say where something stands, and hold no value."""

from __future__ import annotations

from collections.abc import Iterable

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.puzzlink.alphabet import DIGITS, NUMBER16


def read_cells(body: Body, count: int, missing: str) -> list[Cell]:
    """That many cells, each as its column and its row from 1. None at all if a lenient body ends first."""
    numbers = []
    for most in (body.grid.width, body.grid.height) * count:
        if (at := body.at) == len(body.text):
            body.cut_short(missing)
            return []
        if (number := NUMBER16.read(body, [0]).get(0, 0)) not in range(1, most + 1):
            body.refuse(at)
        numbers.append(number - 1)
    return list(zip(numbers[1::2], numbers[::2]))


def write_cells(cells: Iterable[Cell]) -> str:
    numbers = [number + 1 for y, x in cells for number in (x, y)]
    return NUMBER16.write(dict(enumerate(numbers)), range(len(numbers)))


class VertexMarks(Piece):
    """Marks on inner vertices. A digit counts the blanks before the next one, and `.` is 36 blanks."""

    def __init__(self, layer: str) -> None:
        self.layer = layer

    def read(self, body: Body) -> None:
        vertices, passed = [square[-1] for square in body.grid.junctions], 0
        while passed < max(len(vertices), 1):
            if body.at == len(body.text):
                body.cut_short(f"some of its {self.layer} data is missing")
                return
            if (blanks := (DIGITS + ".").find(body.text[body.at])) < 0:
                body.refuse(body.at)
            body.at += 1
            passed += blanks
            if passed > len(vertices):
                body.refuse(body.at - 1)
            if blanks < len(DIGITS):
                if passed < len(vertices):
                    body.clues[self.layer][vertices[passed]] = True
                passed += 1

    def write(self, puzzle: Puzzle) -> str:
        marks = "".join("x" if square[-1] in puzzle[self.layer] else " " for square in puzzle.grid.junctions)
        gaps = [divmod(len(gap), len(DIGITS)) for gap in marks.split("x")]
        text = "".join("." * full + DIGITS[rest] for full, rest in gaps)
        return text.removesuffix("0") if marks else text
