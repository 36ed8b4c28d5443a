"""Mirroring Tile."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading

FORMAT = Format(
    "mrtile",
    url=UrlFormat("mrtile", number16()),
    file=FileFormat("mrtile", numbers_and_shading()),
    layers=("number",),
)
