"""Sukoro."""

from urlcodecs.format import Format
from urlcodecs.formats._some_numbers import SOME_NUMBERS
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.pzprv3 import FileFormat, cell_numbers

FORMAT = Format(
    "sukoro",
    url=UrlFormat("sukoro", number10()),
    file=FileFormat("sukoro", cell_numbers(), SOME_NUMBERS),
    layers=("number",),
)
