"""Numberlink. Flag `f`, which asks for every cell to be used, is our own.

In a file it comes last, where puzz.link stops reading.
"""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines

FORMAT = Format(
    "numberlink",
    url=UrlFormat("numlin", number16(), flags="f", kanpen=cell_numbers()),
    file=FileFormat("numlin", cell_numbers(), lines(), ConfigFlag("f")),
    layers=("number",),
)
