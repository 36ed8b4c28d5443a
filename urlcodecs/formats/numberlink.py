"""Numberlink. Flag `f`, which asks for every cell to be used, is our own."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines

FORMAT = Format(
    "numberlink",
    url=UrlFormat("numlin", number16(), flags="f", kanpen=cell_numbers()),
    file=FileFormat("numlin", ConfigFlag("f"), cell_numbers(), lines()),
)
