"""Context."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines, shading

FORMAT = Format(
    "context",
    url=UrlFormat("context", number16()),
    file=FileFormat("context", cell_numbers(), shading(), pencil_lines()),
    layers=("number",),
)
