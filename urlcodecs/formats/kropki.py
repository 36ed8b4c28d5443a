"""Kropki."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, answer_numbers, shapes

FORMAT = Format(
    "kropki",
    url=UrlFormat("kropki", circles("dot", over=slots.edges)),
    file=FileFormat(
        "kropki", Table(shapes.edges, Clue("dot", {"1": "white", "2": "black"}), blank="0"), answer_numbers()
    ),
    layers=("dot",),
)
