"""Retrograde Battleships."""

from urlcodecs.format import Format
from urlcodecs.formats._ships import FLEET, PARTS_IN_FILE, PARTS_IN_URL
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks

FORMAT = Format(
    "retroships",
    url=UrlFormat("retroships", FLEET.after(PARTS_IN_URL), default=FLEET.default, prefix=PZPRXS),
    file=FileFormat(
        "retroships",
        FLEET.lines(),
        Table(shapes.cells, PARTS_IN_FILE),
        Table(
            shapes.cells,
            shade_marks(),
            given=lambda puzzle, cell: puzzle["part"].get(cell) in ("water", "ship"),
        ),
        FLEET.ticks(),
    ),
    layers=("part", "bank"),
)
