"""Star Battle."""

from urlcodecs.format import Format
from urlcodecs.formats._board_number import CountLine, CountSegment, require_count
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.pzprv3 import AreaRooms, FileFormat, shading

FORMAT = Format(
    "starbattle",
    url=UrlFormat("starbattle", CountSegment("stars"), border(), default=lambda grid: {"stars": {0: 1}}),
    file=FileFormat("starbattle", CountLine("stars"), AreaRooms(), shading("star")),
    validate=require_count("stars"),
    layers=("wall", "stars"),
)
