"""Sashikabe."""

from urlcodecs.format import Format
from urlcodecs.formats._elbow_clues import IN_FILE, IN_URL
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, Mark, Table, shapes

FORMAT = Format(
    "sashikabe",
    url=UrlFormat("sashikabe", IN_URL, prefix=PZPRXS),
    file=FileFormat("sashikabe", Table(shapes.cells, *IN_FILE, Mark("shaded", {"#": True, "_": False}))),
    layers=("number", "symbol"),
)
