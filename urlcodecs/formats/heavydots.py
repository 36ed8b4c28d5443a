"""Heavy Dots. Its dots stand on vertices, the frame included."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, circles, number16, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, cell_numbers, division, shapes

FORMAT = Format(
    "heavydots",
    url=UrlFormat("heavydots", number16(), circles("dot", ("black", "white"), slots.vertices), prefix=PZPRXS),
    file=FileFormat(
        "heavydots",
        cell_numbers(),
        Table(shapes.vertices, Clue("dot", {"3": "black", "4": "white"})),
        division(),
    ),
    layers=("number", "dot"),
)
