"""Balloon Box. The grey cells are the layer "tint"."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers, division, lines

FORMAT = Format(
    "balloon",
    url=UrlFormat("balloon", binary("tint"), number16(), flags="a", prefix=PZPRXS),
    file=FileFormat("balloon", ConfigFlag("a"), cell_numbers(Clue("tint", {"#": True})), division(), lines()),
    layers=("number", "tint"),
)
