"""Orbital. The black circles are the layer "number", in which a plain one is `?`."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.puzzlink.packed import Packed
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, lines

FORMAT = Format(
    "orbital",
    url=UrlFormat("orbital", Packed("circle", ("white",), slots.cells), number16(), prefix=PZPRXS),
    file=FileFormat("orbital", cell_numbers(Clue("circle", {"#": "white"})), lines()),
    layers=("number", "circle"),
)
