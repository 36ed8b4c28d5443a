"""Compass."""

from urlcodecs.format import Format
from urlcodecs.formats._compasses import COMPASS_TABLE, Compasses
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, shapes
from urlcodecs.pzprv3.answers import WALL, EdgeMarks

FORMAT = Format(
    "compass",
    url=UrlFormat("compass", Compasses()),
    # In this genre puzz.link expects the player to draw the walls round a hole too.
    file=FileFormat("compass", COMPASS_TABLE, EdgeMarks(shapes.edges, WALL, blank="0")),
    layers=("compass", "number", "hole"),
)
