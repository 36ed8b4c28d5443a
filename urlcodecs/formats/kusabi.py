"""Kusabi. A circle says that its arm is the "same", "short" or "long", or is `?`."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, lines, shapes

_ARMS = {"1": "same", "2": "short", "3": "long"}

FORMAT = Format(
    "kusabi",
    url=UrlFormat("kusabi", Runs("circle", Alphabet(DIGITS[10:], {**_ARMS, ".": UNKNOWN}))),
    file=FileFormat("kusabi", Table(shapes.cells, Clue("circle", {**_ARMS, "-": UNKNOWN})), lines()),
    layers=("circle",),
)
