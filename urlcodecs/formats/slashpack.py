"""Slash Pack."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, Mark, Table, cell_numbers, shapes

_SLANTS = Table(shapes.cells, Mark("slant", {"1": "backslash", "2": "slash", ".": "empty"}), notes="^[o-u]")

FORMAT = Format(
    "slashpack",
    url=UrlFormat("slashpack", number16()),
    file=FileFormat("slashpack", cell_numbers(), _SLANTS),
    layers=("number",),
)
