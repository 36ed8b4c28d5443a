"""A layer that is one number for the whole puzzle, such as its count of stars, and stands before the rest."""

from __future__ import annotations

from collections.abc import Callable

from urlcodecs.errors import InputError
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.pzprv3 import Section, Sheet
from urlcodecs.sizes import read_count


def require_count(layer: str) -> Callable[[Puzzle], None]:
    """For `Format(validate=...)`."""

    def validate(puzzle: Puzzle) -> None:
        if not puzzle[layer]:
            raise InputError(
                f"{puzzle.genre} cannot do without its number of {layer}: give the layer {layer} as {{0: N}}"
            )

    return validate


class CountSegment(Piece):
    def __init__(self, layer: str) -> None:
        self.layer = layer

    def read(self, body: Body) -> None:
        count, slash, _ = body.text.partition("/")
        body.clues[self.layer][0] = read_count(count, f"number of {self.layer}")
        body.at = len(count + slash)

    def write(self, puzzle: Puzzle) -> str:
        return f"{puzzle[self.layer].get(0, 1)}/"


class CountLine(Section):
    def __init__(self, layer: str) -> None:
        self.layer = layer

    def read(self, sheet: Sheet) -> None:
        sheet.clues[self.layer][0] = read_count(sheet.take(), f"number of {self.layer}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [str(puzzle[self.layer].get(0, 1))]
