"""Toichika."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

FORMAT = Format(
    "toichika",
    url=UrlFormat("toichika", border(), Runs("arrow", Alphabet(DIGITS[5:], {**ARROW_DIGITS, ".": UNKNOWN}))),
    file=FileFormat(
        "toichika",
        AreaRooms(),
        Table(shapes.cells, Clue("arrow", {**ARROW_DIGITS, "-": UNKNOWN})),
        Table(
            shapes.cells,
            Mark("arrow", {**ARROW_DIGITS, "+": "empty"}),
            notes="^-$",
            given=lambda puzzle, cell: cell in puzzle["arrow"],
        ),
    ),
    layers=("wall", "arrow"),
)
