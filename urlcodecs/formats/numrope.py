"""Number Rope."""

from urlcodecs.format import Format
from urlcodecs.formats._sums_around import SUM_CELLS, SUMS_AND_HOLES, WHITE_CELLS
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes

FORMAT = Format(
    "numrope",
    url=UrlFormat("numrope", border("rope"), SUMS_AND_HOLES),
    file=FileFormat(
        "numrope", SUM_CELLS, Table(shapes.edges, Clue("rope", {"1": True}), blank="0"), WHITE_CELLS
    ),
    layers=("number", "hole", "rope"),
)
