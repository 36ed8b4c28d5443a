"""The format that the Walk genres have in common: tinted cells, and numbers on the others."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, binary, number16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers
from urlcodecs.pzprv3.answers import framed_lines


def walk_format(genre: str, prefix: str) -> Format:
    return Format(
        genre,
        url=UrlFormat(genre, binary("tint"), number16(), flags="f", prefix=prefix),
        file=FileFormat(genre, ConfigFlag("f"), cell_numbers(Clue("tint", {"#": True})), framed_lines()),
        layers=("tint", "number"),
    )
