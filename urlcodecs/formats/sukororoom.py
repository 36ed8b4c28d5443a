"""Sukoro-room."""

from urlcodecs.format import Format
from urlcodecs.formats._some_numbers import SOME_NUMBERS
from urlcodecs.puzzlink import UrlFormat, border, number10
from urlcodecs.pzprv3 import FileFormat, cell_numbers, walls

FORMAT = Format(
    "sukororoom",
    url=UrlFormat("sukororoom", border(), number10()),
    file=FileFormat("sukororoom", walls(), cell_numbers(), SOME_NUMBERS),
    layers=("wall", "number"),
)
