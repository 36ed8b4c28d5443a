"""URLs of Kudamono, the puzzle editor of pedros.works."""

from urlcodecs.kudamono.codec import decode, encode
from urlcodecs.kudamono.paths import Walls
from urlcodecs.kudamono.piece import KudamonoFormat
from urlcodecs.kudamono.symbols import RoomNumbers, Symbols

__all__ = ["KudamonoFormat", "RoomNumbers", "Symbols", "Walls", "decode", "encode"]
