"""Inverse LITSO."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.puzzlink.old import old_rooms
from urlcodecs.pzprv3 import FileFormat, pencil_lines, shading, walls

FORMAT = Format(
    "invlitso",
    url=UrlFormat("invlitso", border(), old=old_rooms),
    file=FileFormat("invlitso", walls(since=1), shading(), pencil_lines(), version=1),
    layers=("wall",),
)
