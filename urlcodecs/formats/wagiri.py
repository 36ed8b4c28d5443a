"""Wagiri. A cell's symbol is "loop", "cut" or `?`."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, number4, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes, vertex_numbers

_SYMBOLS = {"1": "loop", "2": "cut"}

FORMAT = Format(
    "wagiri",
    url=UrlFormat(
        "wagiri",
        number4(over=slots.vertices),
        Runs("symbol", Alphabet(DIGITS[10:], {**_SYMBOLS, ".": UNKNOWN})),
    ),
    file=FileFormat(
        "wagiri",
        vertex_numbers(),
        Table(shapes.cells, Clue("symbol", {**_SYMBOLS, "-": UNKNOWN})),
        Table(shapes.cells, Mark("slant", {"1": "backslash", "2": "slash"})),
    ),
    layers=("number", "symbol"),
)
