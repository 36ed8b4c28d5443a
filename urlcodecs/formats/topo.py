"""Topo. The layer "contour" has the given borders: the lower of the two heights, or `?`."""

from urlcodecs.format import Format
from urlcodecs.formats._edge_numbers import in_file, in_url
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, Mark, Table, division, shapes
from urlcodecs.pzprv3.answers import NUMBER_NOTES


class _Height(Mark):
    """0 is a height, so a cell without one is "empty"."""

    def spell(self, value: object) -> str | None:
        return "." if value == "empty" else super().spell(value)


_HEIGHTS = Table(
    shapes.cells,
    _Height("number", numbers=""),
    notes=NUMBER_NOTES,
    given=lambda puzzle, cell: cell in puzzle["number"],
)

FORMAT = Format(
    "topo",
    url=UrlFormat("topo", *in_url("contour"), prefix=PZPRXS),
    file=FileFormat("topo", *in_file("contour"), _HEIGHTS, division(), version=1),
    layers=("contour", "number"),
)
