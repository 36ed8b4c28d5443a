"""The format of the Slitherlink siblings whose numbers are about the corners of their cells."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines, pencil_marks, shapes


def corner_format(genre: str) -> Format:
    sections = cell_numbers(), pencil_marks(), lines(shapes.sides), pencil_marks(shapes.vertices)
    return Format(
        genre,
        url=UrlFormat(genre, number4(), flags="f"),
        file=FileFormat(genre, ConfigFlag("f"), *sections),
        layers=("number",),
    )
