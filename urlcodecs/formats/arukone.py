"""Arukone. The letters A to Z and a to z are the numbers 1 to 52. Flag `e` lets cells stay unused."""

from __future__ import annotations

from string import ascii_lowercase, ascii_uppercase

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, Table, lines, shapes

_LETTERS = {letter: number for number, letter in enumerate(ascii_uppercase + ascii_lowercase, 1)}


class _Filling(Section):
    flags = "e"

    def read(self, sheet: Sheet) -> None:
        if (word := sheet.take()) == "dontpassallcell":
            sheet.flags.add("e")
        elif word != "passallcell":
            sheet.refuse("expected 'passallcell' or 'dontpassallcell'")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return ["dontpassallcell" if "e" in puzzle.flags else "passallcell"]


FORMAT = Format(
    "arukone",
    url=UrlFormat("arukone", number16(), flags="e"),
    file=FileFormat(
        "arukone", _Filling(), Table(shapes.cells, Clue("number", {"-": UNKNOWN, **_LETTERS})), lines()
    ),
    layers=("number",),
)
