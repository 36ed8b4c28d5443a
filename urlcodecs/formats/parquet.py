"""Parquet. The thick lines are the layer "wall", and the thin ones "seam"."""

from urlcodecs.format import Format
from urlcodecs.formats._edge_codes import EdgeCodes, edge_codes
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, shading

_KINDS = ("wall", True), ("seam", True)

FORMAT = Format(
    "parquet",
    url=UrlFormat("parquet", EdgeCodes(_KINDS, sparse=False)),
    file=FileFormat("parquet", edge_codes(_KINDS), shading()),
    layers=("wall", "seam"),
)
