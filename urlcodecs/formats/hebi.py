"""Hebi-Ichigo."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.pzprv3 import FileFormat, Table, cell_arrows, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES, WrittenNumber

FORMAT = Format(
    "hebi",
    aliases=("snakes",),
    url=UrlFormat("hebi", arrow_number16()),
    file=FileFormat(
        "hebi",
        cell_arrows(),
        Table(
            shapes.cells,
            WrittenNumber("number", {"+": 0}, numbers=""),
            notes=NUMBER_NOTES.replace("+", "", 1),
        ),
    ),
    layers=("arrow",),
)
