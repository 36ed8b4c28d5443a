"""Seiza: black cells, and rooms with numbers."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, RoomNumbers, Symbols, Walls

FORMAT = Format(
    "seiza",
    kudamono=KudamonoFormat(
        "seiza", Symbols("L", {"x": ("hole", True)}), RoomNumbers(ignore_on_holes=True), Walls()
    ),
)
