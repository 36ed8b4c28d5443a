"""Parrot Loop. Older URLs spell 0 as `z`, and 1 to 23 as `a` to `w`."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols

_OLD_NUMBERS = {letter: ("number", number) for number, letter in enumerate("zabcdefghijklmnopqrstuvw")}

FORMAT = Format(
    "parrot-loop",
    kudamono=KudamonoFormat(
        "parrot-loop", Symbols("L", {"x": ("hole", True), **_OLD_NUMBERS}, numbers_from=0)
    ),
    layers=("number", "hole"),
)
