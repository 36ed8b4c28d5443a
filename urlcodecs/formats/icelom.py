"""Icelom. Under the same id, a URL without the flag `a` or a file with `skipwhite` is Icelom 2."""

from __future__ import annotations

from urlcodecs.catalog import lacking_genre
from urlcodecs.format import Format
from urlcodecs.formats._tinted import TintedCells
from urlcodecs.gates import FileGates, UrlGates, default_gates
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Section, Sheet, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows


class _OtherGenre(Piece):
    def read(self, body: Body) -> None:
        problem = "without the flag 'a' this is icelom2, a genre that is not supported yet"
        body.warnings.append(tolerate(body.lenient, problem, "for Icelom write icelom/a/", "reads Icelom"))

    def write(self, puzzle: Puzzle) -> str:
        return ""


class _AllWhite(Section):
    def read(self, sheet: Sheet) -> None:
        if (word := sheet.take()) == "skipwhite":
            raise lacking_genre("icelom2")
        if word != "allwhite":
            sheet.refuse("expected 'allwhite'")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return ["allwhite"]


_PIECES = binary("tint"), number16(), UrlGates()

FORMAT = Format(
    "icelom",
    url=UrlFormat(
        "icelom",
        *_PIECES,
        default=default_gates,
        edition="a",
        earlier={"": (*_PIECES, _OtherGenre())},
    ),
    file=FileFormat(
        "icelom",
        FileGates(),
        _AllWhite(),
        TintedCells(shapes.cells, Clue("number", {"?": UNKNOWN}, numbers="")),
        lines_with_arrows(shapes.sides),
    ),
)
