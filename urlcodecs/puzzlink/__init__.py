"""The two-way pieces from which a genre declares its puzz.link URL."""

from urlcodecs.puzzlink import slots
from urlcodecs.puzzlink.alphabet import Alphabet, LongTokens
from urlcodecs.puzzlink.arrows import arrow_number16
from urlcodecs.puzzlink.body import NO_HOST, Body, IfAny, Piece, UrlFormat
from urlcodecs.puzzlink.packed import binary, border, circles
from urlcodecs.puzzlink.runs import Runs, number4, number10, number16, room_number16

__all__ = [
    "NO_HOST",
    "Alphabet",
    "Body",
    "IfAny",
    "LongTokens",
    "Piece",
    "Runs",
    "UrlFormat",
    "arrow_number16",
    "binary",
    "border",
    "circles",
    "number4",
    "number10",
    "number16",
    "room_number16",
    "slots",
]
