"""Turn and Run."""

from urlcodecs.format import Format
from urlcodecs.formats._crosses import FILE_SECTIONS, URL_PIECES
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat

FORMAT = Format(
    "turnrun",
    url=UrlFormat("turnrun", *URL_PIECES, flags="f", prefix=PZPRXS),
    file=FileFormat("turnrun", *FILE_SECTIONS),
    layers=("number", "cross", "hole"),
)
