"""Angle Loop. A point is the kind of angle that the loop makes there."""

from string import digits

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.segments import Segments

ANGLES = ("acute", "right-angle", "obtuse")

FORMAT = Format(
    "angleloop",
    url=UrlFormat("angleloop", Runs("point", Alphabet(digits, dict(zip("abc", ANGLES))), slots.vertices)),
    file=FileFormat("angleloop", Table(shapes.vertices, Clue("point", dict(zip("123", ANGLES)))), Segments()),
    layers=("point",),
)
