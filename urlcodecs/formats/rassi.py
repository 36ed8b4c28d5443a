"""Rassi Silai."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, border
from urlcodecs.pzprv3 import FileFormat, Table, lines, pencil_marks, shapes, walls
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "rassi",
    url=UrlFormat("rassi", border(), IfAny("hole", binary("hole"))),
    file=FileFormat("rassi", walls(since=2), Table(shapes.cells, HOLE), lines(), pencil_marks(), version=2),
    layers=("wall", "hole"),
)
