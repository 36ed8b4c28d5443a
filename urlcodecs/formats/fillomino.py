"""Fillomino."""

from urlcodecs.format import Format
from urlcodecs.formats._sized_regions import sized_regions_file
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16
from urlcodecs.pzprv3 import cell_numbers

FORMAT = Format(
    "fillomino",
    aliases=("fillomino01",),
    url=UrlFormat("fillomino", number16(), IfAny("wall", border()), flags="t", kanpen=cell_numbers()),
    file=sized_regions_file("fillomino"),
    layers=("number", "wall"),
)
