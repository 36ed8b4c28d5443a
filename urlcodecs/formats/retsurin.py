"""Retsurin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines, shading

FORMAT = Format(
    "retsurin",
    url=UrlFormat("retsurin", number16(), flags="o", display_flags="b", prefix=PZPRXS),
    file=FileFormat("retsurin", *map(ConfigFlag, "ob"), cell_numbers(), shading(), lines()),
    layers=("number",),
)
