"""Cross Border Parity Loop."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols, Walls

FORMAT = Format(
    "cross-border-parity-loop",
    kudamono=KudamonoFormat(
        "cross-border-parity-loop",
        Symbols("LI-N", {}, numbers_from=0, number_layer="white_number"),
        Symbols("LI-S", {}, numbers_from=0, number_layer="black_number"),
        Symbols("L", {"b": ("circle", "black"), "w": ("circle", "white"), "x": ("hole", True)}),
        Walls(),
    ),
    layers=("black_number", "white_number", "circle", "wall", "hole"),
)
