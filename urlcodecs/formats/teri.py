"""Territory."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, pencil_lines, shading

FORMAT = Format(
    "teri",
    url=UrlFormat("teri", number16(), prefix=PZPRXS),
    file=FileFormat("teri", cell_numbers(), shading(), pencil_lines()),
    layers=("number",),
)
