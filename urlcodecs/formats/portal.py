"""Portal Loop."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers, lines

FORMAT = Format(
    "portal",
    url=UrlFormat("portal", number16(), IfAny("hole", binary("hole")), prefix=PZPRXS),
    file=FileFormat("portal", cell_numbers(Clue("hole", {"#": True})), lines()),
    layers=("number", "hole"),
)
