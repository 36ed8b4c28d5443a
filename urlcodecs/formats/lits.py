"""LITS."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.puzzlink.old import old_rooms
from urlcodecs.pzprv3 import FileFormat, pencil_lines, shading, walls

FORMAT = Format(
    "lits",
    url=UrlFormat("lits", border(), old=old_rooms),
    file=FileFormat("lits", walls(since=1), shading(), pencil_lines(), version=1),
    layers=("wall",),
)
