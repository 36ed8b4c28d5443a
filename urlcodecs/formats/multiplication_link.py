"""Multiplication Link: black cells, and circles with or without a number."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.puzzle import UNKNOWN

FORMAT = Format(
    "multiplication-link",
    kudamono=KudamonoFormat(
        "multiplication-link", Symbols("L", {"x": ("hole", True), "y": ("number", UNKNOWN)}, numbers_from=0)
    ),
    layers=("hole", "number"),
)
