"""Train Stations. Its flag `f` asks for nothing new, since the loop passes every white cell anyway."""

from urlcodecs.format import Format
from urlcodecs.formats._crosses import FILE_SECTIONS, URL_PIECES
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat

FORMAT = Format(
    "trainstations",
    url=UrlFormat("trainstations", *URL_PIECES, display_flags="f"),
    file=FileFormat("trainstations", *FILE_SECTIONS),
    layers=("number", "cross", "hole"),
)
