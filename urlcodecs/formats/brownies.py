"""Brownies. The layer "block" holds the black cells. In a URL, a circle is spelled as the number 9."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, pencil_marks, shapes

_CELLS = Table(shapes.cells, Clue("circle", {"#": "white"}), Clue("block", {"-2": UNKNOWN}, numbers=""))

FORMAT = Format(
    "brownies",
    url=UrlFormat("brownies", number16("block", special={9: ("circle", "white")})),
    file=FileFormat("brownies", _CELLS, lines(), pencil_marks()),
    layers=("block", "circle"),
)
