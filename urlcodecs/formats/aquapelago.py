"""Aquapelago."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading, pencil_lines

FORMAT = Format(
    "aquapelago",
    url=UrlFormat("aquapelago", number16()),
    file=FileFormat("aquapelago", numbers_and_shading(), pencil_lines()),
    layers=("number",),
)
