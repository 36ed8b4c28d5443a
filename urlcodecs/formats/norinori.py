"""Norinori."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.pzprv3 import FileFormat, pencil_lines, shading, walls

FORMAT = Format(
    "norinori",
    url=UrlFormat("norinori", border()),
    file=FileFormat("norinori", walls(since=1), shading(), pencil_lines(), version=1),
    layers=("wall",),
)
