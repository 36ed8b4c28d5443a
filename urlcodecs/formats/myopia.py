"""Myopia."""

from urlcodecs.format import Format
from urlcodecs.formats._arrow_sets import FILE_ARROWS, URL_ARROWS
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, lines, pencil_marks, shapes

FORMAT = Format(
    "myopia",
    url=UrlFormat("myopia", URL_ARROWS, flags="f"),
    file=FileFormat("myopia", ConfigFlag("f"), FILE_ARROWS, pencil_marks(), lines(shapes.sides)),
    layers=("arrows",),
)
