"""Dotchi-Loop."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, lines, pencil_marks, walls

FORMAT = Format(
    "dotchi",
    url=UrlFormat("dotchi", border(), circles()),
    file=FileFormat("dotchi", walls(since=2), cell_circles(), lines(), pencil_marks(), version=2),
    layers=("wall", "circle"),
)
