"""Sashigane."""

from urlcodecs.format import Format
from urlcodecs.formats._elbow_clues import IN_FILE, IN_URL
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, Table, division, shapes

FORMAT = Format(
    "sashigane",
    url=UrlFormat("sashigane", IN_URL),
    file=FileFormat("sashigane", Table(shapes.cells, *IN_FILE), division()),
    layers=("number", "symbol"),
)
