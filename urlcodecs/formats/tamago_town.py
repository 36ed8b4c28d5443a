"""Tamago Town: eggs, chickens, pans and holes."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, Symbols
from urlcodecs.puzzle import UNKNOWN

SYMBOLS = ("egg", "chicken", "pan", UNKNOWN)
_LETTERS = {letter: ("symbol", symbol) for letter, symbol in zip("ecpy", SYMBOLS)}

FORMAT = Format(
    "tamago-town",
    kudamono=KudamonoFormat("tamago-town", Symbols("L", {**_LETTERS, "x": ("hole", True)})),
    layers=("symbol", "hole"),
)
