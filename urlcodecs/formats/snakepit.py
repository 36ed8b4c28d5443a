"""Snake Pit. In the layer "segment", a circle is an "end" and a grey cell a "middle"."""

from urlcodecs.format import Format
from urlcodecs.formats._sized_regions import WrittenSizes
from urlcodecs.puzzlink import IfAny, UrlFormat, border, circles, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, cell_numbers, shapes
from urlcodecs.pzprv3.answers import division_with_given_walls

FORMAT = Format(
    "snakepit",
    url=UrlFormat(
        "snakepit",
        number16(special={0: ("hole", True)}),
        circles("segment", ("end", "middle")),
        IfAny("wall", border()),
    ),
    file=FileFormat(
        "snakepit",
        cell_numbers(),
        Table(
            shapes.cells,
            Clue("segment", {"1": "end", "6": "middle"}),
            Clue("hole", {"7": True}),
            blank="0",
            notes=r"^\.$",
        ),
        WrittenSizes(),
        division_with_given_walls(),
    ),
    layers=("number", "segment", "wall", "hole"),
)
