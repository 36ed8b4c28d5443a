"""View. 0 is a number, so a cell without one is "empty"."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, Mark, Table, cell_numbers, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

FORMAT = Format(
    "view",
    url=UrlFormat("view", number16()),
    file=FileFormat(
        "view",
        cell_numbers(),
        Table(
            shapes.cells,
            Mark("number", {"-": "empty"}, numbers=""),
            notes=rf"^\+|{CANDIDATES}",
            given=lambda puzzle, cell: cell in puzzle["number"],
        ),
    ),
    layers=("number",),
)
