"""Sniping Arrow: black cells, numbered tails and arrowheads."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.kudamono import KudamonoFormat, Symbols

_HEADS = {direction.value[0]: ("symbol", direction) for direction in DIRECTIONS}

FORMAT = Format(
    "sniping-arrow",
    kudamono=KudamonoFormat("sniping-arrow", Symbols("L", {"z": ("hole", True), **_HEADS}, numbers_from=0)),
    layers=("hole", "number", "symbol"),
)
