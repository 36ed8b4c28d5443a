"""Simple Gako."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, answer_numbers, cell_numbers

FORMAT = Format(
    "simplegako",
    url=UrlFormat("simplegako", number16()),
    file=FileFormat("simplegako", cell_numbers(), answer_numbers()),
    layers=("number",),
)
