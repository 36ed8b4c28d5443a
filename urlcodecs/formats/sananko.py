"""San-Anko."""

from urlcodecs.format import Format
from urlcodecs.formats._sums_around import SUM_CELLS, SUMS_AND_HOLES, WHITE_CELLS
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat

FORMAT = Format(
    "sananko",
    url=UrlFormat("sananko", SUMS_AND_HOLES),
    file=FileFormat("sananko", SUM_CELLS, WHITE_CELLS),
    layers=("number", "hole"),
)
