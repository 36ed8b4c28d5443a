"""Geradeweg."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines

FORMAT = Format(
    "geradeweg",
    url=UrlFormat("geradeweg", number16(), flags="f"),
    file=FileFormat("geradeweg", ConfigFlag("f"), cell_numbers(), lines()),
    layers=("number",),
)
