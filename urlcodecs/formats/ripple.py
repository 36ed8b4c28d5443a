"""Ripple Effect."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, border, number16
from urlcodecs.pzprv3 import Clue, FileFormat, answer_numbers, cell_numbers, walls

FORMAT = Format(
    "ripple",
    aliases=("hakyukoka",),
    url=UrlFormat("ripple", border(), number16(), IfAny("hole", binary("hole"))),
    file=FileFormat("ripple", walls(), cell_numbers(Clue("hole", {"#": True})), answer_numbers()),
)
