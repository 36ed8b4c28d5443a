"""Shirokuro-link."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, lines

FORMAT = Format(
    "wblink",
    url=UrlFormat("wblink", circles()),
    file=FileFormat("wblink", cell_circles(), lines()),
    layers=("circle",),
)
