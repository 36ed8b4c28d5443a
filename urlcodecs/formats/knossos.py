"""Knossos: numbers and `?`."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.puzzle import UNKNOWN

FORMAT = Format(
    "knossos",
    kudamono=KudamonoFormat("knossos", Symbols("L", {"y": ("number", UNKNOWN)}, numbers_from=1)),
    layers=("number",),
)
