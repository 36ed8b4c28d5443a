"""Circles and Squares."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, shading

FORMAT = Format(
    "circlesquare",
    url=UrlFormat("circlesquare", circles()),
    file=FileFormat("circlesquare", cell_circles(), shading()),
    layers=("circle",),
)
