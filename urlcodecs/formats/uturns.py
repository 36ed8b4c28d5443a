"""U-Turns."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_COLOURS = {"1": "black", "2": "grey", "3": "white"}

FORMAT = Format(
    "uturns",
    url=UrlFormat("uturns", Runs("circle", Alphabet(DIGITS[10:], _COLOURS)), prefix=PZPRXS),
    file=FileFormat("uturns", Table(shapes.cells, Clue("circle", _COLOURS)), lines()),
    layers=("circle",),
)
