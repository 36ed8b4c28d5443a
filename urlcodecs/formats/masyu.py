"""Masyu."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_circles, lines

FORMAT = Format(
    "masyu",
    aliases=("pearl",),
    url=UrlFormat("mashu", circles(), flags="f", kanpen=cell_circles()),
    file=FileFormat("mashu", ConfigFlag("f"), cell_circles(), lines()),
    layers=("circle",),
)
