"""Tents."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, number16, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, pencil_marks, shapes
from urlcodecs.pzprv3.clues import LINE_NUMBERS

FORMAT = Format(
    "tents",
    url=UrlFormat(
        "tents",
        number16("outside", slots.top_and_left),
        Runs("symbol", Alphabet(DIGITS[18:], absorbing={"tree": DIGITS[:18]})),
    ),
    file=FileFormat(
        "tents",
        Table(
            shapes.with_margin,
            Clue("symbol", {"1": "tree"}),
            Mark("tent", {"A": True, "-": False}),
            margin=LINE_NUMBERS,
        ),
        pencil_marks(shapes.edges, "-1"),
    ),
    layers=("symbol", "outside"),
)
