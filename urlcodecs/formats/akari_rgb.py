"""Akari RGB: black cells, some numbered, and coloured cells."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.puzzle import UNKNOWN

_TINTS = {name[0].upper(): ("tint", name) for name in ("red", "green", "blue", "yellow", "cyan", "magenta")}

FORMAT = Format(
    "akari-rgb",
    kudamono=KudamonoFormat("akari-rgb", Symbols("L", {"z": ("number", UNKNOWN), **_TINTS}, numbers_from=0)),
    layers=("number", "tint"),
)
