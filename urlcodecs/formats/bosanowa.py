"""Bosanowa. A cell without a circle is a hole."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, pencil_marks, shapes
from urlcodecs.pzprv3.answers import WrittenNumber

FORMAT = Format(
    "bosanowa",
    aliases=("bossanova",),
    url=UrlFormat("bosanowa", binary("hole"), number16(), display_flags="ht"),
    file=FileFormat(
        "bosanowa",
        Table(shapes.cells, Clue("hole", {".": True}), Clue("number", numbers=""), blank="0"),
        Table(
            shapes.cells,
            WrittenNumber("number", numbers=""),
            notes="^0$",
            given=lambda puzzle, cell: cell in puzzle["number"] or cell in puzzle["hole"],
        ),
        pencil_marks(shapes.edges, blank="."),
    ),
)
