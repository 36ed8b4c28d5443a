"""Land Measurement."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shading, shapes

INFINITY = "infinity"
"""The clue that URLs and files spell like the `?` of other genres."""

FORMAT = Format(
    "landmeasure",
    url=UrlFormat(
        "landmeasure", number16(over=slots.vertices, special={UNKNOWN: ("number", INFINITY)}), prefix=PZPRXS
    ),
    file=FileFormat(
        "landmeasure", Table(shapes.vertices, Clue("number", {"-": INFINITY}, numbers="")), shading()
    ),
    layers=("number",),
)
