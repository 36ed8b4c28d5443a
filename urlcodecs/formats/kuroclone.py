"""Kuroclone."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16, border
from urlcodecs.puzzlink.arrows import drop_arrowless_numbers, require_arrows
from urlcodecs.pzprv3 import AreaRooms, FileFormat, cell_arrows, shading

FORMAT = Format(
    "kuroclone",
    url=UrlFormat("kuroclone", border(), arrow_number16()),
    file=FileFormat("kuroclone", AreaRooms(), cell_arrows(), shading()),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("wall", "arrow"),
)
