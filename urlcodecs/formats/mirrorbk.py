"""Mirror Block."""

from urlcodecs.format import Format
from urlcodecs.formats._barred_edges import BarredEdges
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers

FORMAT = Format(
    "mirrorbk",
    url=UrlFormat("mirrorbk", number16(), border("mirror")),
    file=FileFormat("mirrorbk", cell_numbers(), BarredEdges("mirror", walls=True)),
    layers=("number", "mirror"),
)
