"""La Paz."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers, division, shading

FORMAT = Format(
    "lapaz",
    url=UrlFormat("lapaz", number16(), IfAny("hole", binary("hole")), flags="l"),
    file=FileFormat("lapaz", ConfigFlag("l"), cell_numbers(Clue("hole", {"#": True})), division(), shading()),
    layers=("number", "hole"),
)
