"""Hidato: givens and holes."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

FORMAT = Format(
    "hidato",
    aliases=("hidoku",),
    kudamono=KudamonoFormat("hidoku", Symbols("L", {"x": ("hole", True)}, numbers_from=1)),
    layers=("hole", "number"),
)
