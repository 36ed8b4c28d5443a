"""Koburin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines, shading

FORMAT = Format(
    "koburin",
    url=UrlFormat("koburin", number4(), flags="om", display_flags="b"),
    file=FileFormat("koburin", *map(ConfigFlag, "omb"), cell_numbers(), shading(), lines()),
    layers=("number",),
)
