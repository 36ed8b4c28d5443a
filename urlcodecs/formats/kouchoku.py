"""Kouchoku. A point is a capital letter, or "black"."""

from string import ascii_uppercase, digits

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.segments import Segments

BLACK = "black"

_POINTS = Alphabet(digits, {".": BLACK, **{letter.lower(): letter for letter in ascii_uppercase}})
_TOKENS = Clue("point", {"-": BLACK, **{str(n): letter for n, letter in enumerate(ascii_uppercase, 1)}})
FORMAT = Format(
    "kouchoku",
    url=UrlFormat("kouchoku", Runs("point", _POINTS, slots.vertices)),
    file=FileFormat("kouchoku", Table(shapes.vertices, _TOKENS), Segments()),
    layers=("point",),
)
