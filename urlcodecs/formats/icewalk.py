"""Ice Walk."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers
from urlcodecs.pzprv3.answers import framed_lines

FORMAT = Format(
    "icewalk",
    url=UrlFormat("icewalk", binary("tint"), number16(), flags="f"),
    file=FileFormat("icewalk", ConfigFlag("f"), cell_numbers(Clue("tint", {"#": True})), framed_lines()),
)
