"""Tricklayer: holes."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

FORMAT = Format(
    "tricklayer", kudamono=KudamonoFormat("tricklayer", Symbols("L", {"x": ("hole", True)})), layers=("hole",)
)
