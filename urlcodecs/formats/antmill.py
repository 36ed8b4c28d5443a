"""Ant Mill."""

from urlcodecs.format import Format
from urlcodecs.formats._edge_codes import EdgeCodes, edge_codes
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, shading

_KINDS = ("sign", "square"), ("sign", "cross")

FORMAT = Format(
    "antmill",
    url=UrlFormat("antmill", EdgeCodes(_KINDS, sparse=True)),
    file=FileFormat("antmill", edge_codes(_KINDS), shading()),
    layers=("sign",),
)
