"""Milk Tea: white and black circles."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

FORMAT = Format(
    "milk-tea",
    kudamono=KudamonoFormat("milk-tea", Symbols("L", {"w": ("circle", "white"), "b": ("circle", "black")})),
    layers=("circle",),
)
