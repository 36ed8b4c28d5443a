"""Tatamibari."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, division, shapes

_SYMBOLS = Alphabet(DIGITS[16:], {".": UNKNOWN, "1": "tall", "2": "wide", "3": "square"})
_TOKENS = Clue("symbol", {"-": UNKNOWN, "a": "tall", "b": "wide", "c": "square"})

FORMAT = Format(
    "tatamibari",
    url=UrlFormat("tatamibari", Runs("symbol", _SYMBOLS)),
    file=FileFormat("tatamibari", Table(shapes.cells, _TOKENS), division()),
    layers=("symbol",),
)
