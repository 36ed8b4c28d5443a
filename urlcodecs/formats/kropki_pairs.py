"""Kropki Pairs: givens, holes and dots."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

FORMAT = Format(
    "kropki-pairs",
    kudamono=KudamonoFormat(
        "kropki-pairs",
        Symbols("L", {"x": ("hole", True)}, numbers_from=1),
        Symbols("L-E", {"w": ("dot", "white"), "b": ("dot", "black")}),
    ),
    layers=("hole", "number", "dot"),
)
