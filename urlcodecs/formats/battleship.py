"""Battleship."""

from urlcodecs.format import Format
from urlcodecs.formats._ships import FLEET, PARTS_IN_FILE, PARTS_IN_URL
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.pzprv3 import FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS

FORMAT = Format(
    "battleship",
    url=UrlFormat(
        "battleship",
        FLEET.after(number16("outside", slots.top_and_left), PARTS_IN_URL),
        default=FLEET.default,
    ),
    file=FileFormat(
        "battleship",
        FLEET.lines(),
        Table(shapes.with_margin, PARTS_IN_FILE, notes="^c", margin=LINE_NUMBERS),
        Table(shapes.cells, shade_marks(), given=lambda puzzle, cell: cell in puzzle["part"]),
        FLEET.ticks(),
    ),
    layers=("part", "outside", "bank"),
)
