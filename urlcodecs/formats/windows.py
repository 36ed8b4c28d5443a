"""Windows: rooms, and black and white circles."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols, Walls

FORMAT = Format(
    "windows",
    kudamono=KudamonoFormat(
        "windows", Symbols("L", {"b": ("circle", "black"), "w": ("circle", "white")}), Walls()
    ),
    layers=("wall", "circle"),
)
