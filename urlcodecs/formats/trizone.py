"""Trizone."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers, division, shading

FORMAT = Format(
    "trizone",
    url=UrlFormat("trizone", number16(), IfAny("hole", binary("hole")), flags="g", prefix=PZPRXS),
    file=FileFormat(
        "trizone", ConfigFlag("g"), cell_numbers(Clue("hole", {"#": True})), division(), shading()
    ),
    layers=("number", "hole"),
)
