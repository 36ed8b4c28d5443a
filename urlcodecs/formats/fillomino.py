"""Fillomino. A file may answer with walls, with numbers or with both, so its marks have both layers."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, answer_numbers, cell_numbers
from urlcodecs.pzprv3.answers import division_with_given_walls

FORMAT = Format(
    "fillomino",
    aliases=("fillomino01",),
    url=UrlFormat("fillomino", number16(), IfAny("wall", border()), flags="t", kanpen=cell_numbers()),
    file=FileFormat(
        "fillomino", ConfigFlag("t"), cell_numbers(), answer_numbers(), division_with_given_walls()
    ),
)
