"""Regional Akari: black cells, and rooms with numbers."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, RoomNumbers, Symbols, Walls

FORMAT = Format(
    "akari-regional",
    kudamono=KudamonoFormat("akari-regional", Symbols("L", {"z": ("hole", True)}), RoomNumbers(), Walls()),
    layers=("hole", "wall", "number"),
)
