"""Symmetry Area."""

from urlcodecs.format import Format
from urlcodecs.formats._sized_regions import sized_regions_file
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16

FORMAT = Format(
    "symmarea",
    url=UrlFormat("symmarea", number16(), IfAny("wall", border()), flags="t"),
    file=sized_regions_file("symmarea"),
    layers=("number", "wall"),
)
