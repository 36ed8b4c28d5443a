"""Dotchi Dotchi Loop."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, circles
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_circles, lines, pencil_marks, walls

FORMAT = Format(
    "dotchi2",
    url=UrlFormat("dotchi2", border(), circles(), prefix=PZPRXS),
    file=FileFormat("dotchi2", walls(since=2), cell_circles(), lines(), pencil_marks(), version=2),
    layers=("wall", "circle"),
)
