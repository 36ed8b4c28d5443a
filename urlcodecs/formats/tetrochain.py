"""Tetro Chain-Y."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.puzzlink.arrows import drop_arrowless_numbers, require_arrows
from urlcodecs.pzprv3 import FileFormat, cell_arrows, shading

FORMAT = Format(
    "tetrochain",
    url=UrlFormat("tetrochain", arrow_number16()),
    file=FileFormat("tetrochain", cell_arrows(), shading()),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("arrow",),
)
