"""Sendai-Miyagi."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, room_numbers, shapes

_BORDERS = Table(
    shapes.edges,
    Clue("wall", {"1": True, "5": True}),
    Mark("wall", {"2": True, "6": True, "4": False}),
    blank="0",
)

FORMAT = Format(
    "sendai",
    url=UrlFormat("sendai", border(), room_number16(), prefix=PZPRXS),
    file=FileFormat("sendai", room_numbers(), _BORDERS),
    layers=("wall", "number"),
)
