"""Doppelblock."""

from urlcodecs.format import Format
from urlcodecs.formats._shaded_digits import CELL_NOTES, CELL_TOKENS
from urlcodecs.puzzlink import IfAny, UrlFormat, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes

FORMAT = Format(
    "doppelblock",
    url=UrlFormat("doppelblock", number16("outside", slots.top_and_left), IfAny("number", number16())),
    file=FileFormat(
        "doppelblock",
        Table(
            shapes.with_margin,
            *CELL_TOKENS,
            notes=CELL_NOTES,
            margin=Table(shapes.with_margin, Clue("outside", numbers="")),
        ),
    ),
    layers=("outside", "number"),
)
