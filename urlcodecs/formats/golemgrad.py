"""Golem Grad. A circle is spelled as the number 0."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, lines, pencil_marks

FORMAT = Format(
    "golemgrad",
    url=UrlFormat("golemgrad", number16(special={0: ("circle", "white")}), prefix=PZPRXS),
    file=FileFormat("golemgrad", cell_numbers(Clue("circle", {"0": "white"})), pencil_marks(), lines()),
    layers=("number", "circle"),
)
