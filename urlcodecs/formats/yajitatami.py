"""Yajitatami."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, arrow_number16, border
from urlcodecs.pzprv3 import FileFormat, cell_arrows, division, walls

FORMAT = Format(
    "yajitatami",
    url=UrlFormat("yajitatami", arrow_number16(), IfAny("wall", border())),
    file=FileFormat("yajitatami", cell_arrows(), walls(), division()),
    layers=("arrow", "wall"),
)
