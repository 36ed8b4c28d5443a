"""Aquarium."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16, slots
from urlcodecs.puzzlink.body import Slash
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, Table, shapes, walls
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS

FORMAT = Format(
    "aquarium",
    url=UrlFormat("aquarium", border(), Slash(), number16("outside", slots.top_and_left), flags="r"),
    file=FileFormat(
        "aquarium", ConfigFlag("r"), walls(), Table(shapes.with_margin, shade_marks(), margin=LINE_NUMBERS)
    ),
    layers=("wall", "outside"),
)
