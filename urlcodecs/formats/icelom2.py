"""Icelom 2."""

from urlcodecs.format import Format
from urlcodecs.formats._icelom import PIECES, file_format
from urlcodecs.gates import default_gates
from urlcodecs.puzzlink import UrlFormat

FORMAT = Format(
    "icelom2",
    url=UrlFormat("icelom2", *PIECES, default=default_gates),
    file=file_format("icelom2", "skipwhite"),
    layers=("number", "tint", "gate"),
)
