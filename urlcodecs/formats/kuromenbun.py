"""Kuromenbun."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading, walls

FORMAT = Format(
    "kuromenbun",
    url=UrlFormat("kuromenbun", border(), number16(), prefix=PZPRXS),
    file=FileFormat("kuromenbun", walls(), cell_numbers(), shading()),
    layers=("wall", "number"),
)
