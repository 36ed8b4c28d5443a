"""Slant."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4, slots
from urlcodecs.puzzlink.old import old_vertex_numbers
from urlcodecs.pzprv3 import FileFormat, Mark, Table, shapes, vertex_numbers

FORMAT = Format(
    "gokigen",
    url=UrlFormat("gokigen", number4(over=slots.vertices), old=old_vertex_numbers),
    file=FileFormat(
        "gokigen", vertex_numbers(), Table(shapes.cells, Mark("slant", {"1": "backslash", "2": "slash"}))
    ),
    layers=("number",),
)
