"""Tile City."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number10
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import AreaRooms, FileFormat, cell_numbers, shading

FORMAT = Format(
    "tilecity",
    url=UrlFormat("tilecity", border(), number10(), prefix=PZPRXS),
    file=FileFormat("tilecity", AreaRooms(), cell_numbers(), shading()),
    layers=("wall", "number"),
)
