"""Arrow Flow. A 0 is a black cell."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, cell_numbers, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

FORMAT = Format(
    "arrowflow",
    url=UrlFormat("arrowflow", number16(special={0: ("hole", True)})),
    file=FileFormat(
        "arrowflow",
        cell_numbers(Clue("hole", {"0": True})),
        Table(shapes.cells, Mark("arrow", {**ARROW_DIGITS, ".": "empty"}), notes=r"^\+[0-9]*$"),
    ),
    layers=("number", "hole"),
)
