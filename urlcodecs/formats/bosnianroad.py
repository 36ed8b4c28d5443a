"""Bosnian Road."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "bosnianroad",
    url=UrlFormat("bosnianroad", number10(), prefix=PZPRXS),
    file=FileFormat("bosnianroad", cell_numbers(), shading()),
    layers=("number",),
)
