"""Mukkonn Enn."""

from urlcodecs.format import Format
from urlcodecs.formats._compasses import COMPASS_TABLE, Compasses
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, lines

FORMAT = Format(
    "mukkonn",
    url=UrlFormat("mukkonn", Compasses()),
    file=FileFormat("mukkonn", COMPASS_TABLE, lines()),
    layers=("compass", "number", "hole"),
)
