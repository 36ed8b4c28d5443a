"""Tren."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, division, pencil_marks

FORMAT = Format(
    "tren",
    url=UrlFormat("tren", number16(), flags="n"),
    file=FileFormat(
        "tren", ConfigFlag("n"), cell_numbers(), division(), pencil_marks(tokens="[-+=%1]", blank=".")
    ),
    layers=("number",),
)
