"""Bhai Bahan."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines, pencil_marks

_COLOURS = pencil_marks(tokens="[-+=%]", blank=".")

FORMAT = Format(
    "bhaibahan",
    url=UrlFormat("bhaibahan", number16(), flags="f", prefix=PZPRXS),
    file=FileFormat("bhaibahan", ConfigFlag("f"), cell_numbers(), _COLOURS, lines()),
    layers=("number",),
)
