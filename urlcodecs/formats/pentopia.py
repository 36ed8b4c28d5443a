"""Pentopia. A clue is a tuple of directions, in the order of `DIRECTIONS`, or `?`."""

from urlcodecs.banks import Bank
from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, shading, shapes

_BANK = Bank()
ARROW_SETS = {bits: tuple(way for i, way in enumerate(DIRECTIONS) if bits >> i & 1) for bits in range(1, 16)}
_CLUES = {code: ("arrows", clue) for code, clue in (*ARROW_SETS.items(), (UNKNOWN, UNKNOWN))}

FORMAT = Format(
    "pentopia",
    url=UrlFormat("pentopia", _BANK.after(number16(None, special=_CLUES)), flags="t", default=_BANK.default),
    file=FileFormat(
        "pentopia",
        _BANK.lines(),
        ConfigFlag("t"),
        Table(
            shapes.cells,
            Clue("arrows", {"-": UNKNOWN, **{str(bits): ways for bits, ways in ARROW_SETS.items()}}),
        ),
        shading(),
        _BANK.ticks(),
    ),
    layers=("arrows", "bank"),
)
