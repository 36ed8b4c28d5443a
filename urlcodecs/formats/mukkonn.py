"""Mukkonn Enn."""

from urlcodecs.compasses import COMPASS_TABLE, Compasses
from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, lines

FORMAT = Format(
    "mukkonn",
    url=UrlFormat("mukkonn", Compasses()),
    file=FileFormat("mukkonn", COMPASS_TABLE, lines()),
    layers=("compass", "number", "hole"),
)
