"""All or Nothing."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.pzprv3 import FileFormat, Table, lines, pencil_marks, shapes, walls

FORMAT = Format(
    "nothing",
    url=UrlFormat("nothing", border()),
    # The file has a table of numbers, though the genre has none.
    file=FileFormat("nothing", walls(since=2), Table(shapes.cells), lines(), pencil_marks(), version=2),
    layers=("wall",),
)
