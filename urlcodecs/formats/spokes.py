"""Spokes: numbered hubs and gaps."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

FORMAT = Format(
    "spokes",
    kudamono=KudamonoFormat("spokes", Symbols("L", {"x": ("hole", True)}, numbers_from=0)),
    layers=("number", "hole"),
)
