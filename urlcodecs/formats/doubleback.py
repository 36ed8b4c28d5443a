"""Double Back."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, border
from urlcodecs.pzprv3 import FileFormat, Table, lines, pencil_marks, shapes, walls
from urlcodecs.pzprv3.clues import HOLE

FORMAT = Format(
    "doubleback",
    url=UrlFormat("doubleback", border(), IfAny("hole", binary("hole"))),
    file=FileFormat(
        "doubleback", walls(since=2), Table(shapes.cells, HOLE), lines(), pencil_marks(), version=2
    ),
    layers=("wall", "hole"),
)
