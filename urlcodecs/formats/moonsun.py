"""Moon or Sun."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, lines, pencil_marks, walls

_SYMBOLS = ("sun", "moon")

FORMAT = Format(
    "moonsun",
    url=UrlFormat("moonsun", border(), circles("symbol", _SYMBOLS)),
    file=FileFormat(
        "moonsun", walls(since=2), cell_circles("symbol", _SYMBOLS), lines(), pencil_marks(), version=2
    ),
    layers=("wall", "symbol"),
)
