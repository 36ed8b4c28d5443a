"""Hashiwokakero."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, Mark, cell_numbers, lines

FORMAT = Format(
    "hashi",
    aliases=("bridges",),
    url=UrlFormat("hashi", number16(), kanpen=cell_numbers()),
    file=FileFormat("hashikake", cell_numbers(), lines(tokens=Mark("line", {"1": 1, "2": 2, "-1": 0}))),
    layers=("number",),
)
