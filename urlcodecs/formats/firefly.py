"""Hotaru Beam."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.pzprv3 import FileFormat, cell_arrows, lines

FORMAT = Format(
    "firefly",
    url=UrlFormat("firefly", arrow_number16()),
    file=FileFormat("firefly", cell_arrows(), lines()),
    layers=("arrow",),
)
