"""Yajisan-Kazusan."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.puzzlink.arrows import drop_arrowless_numbers, require_arrows
from urlcodecs.pzprv3 import FileFormat, cell_arrows, pencil_lines, shading

FORMAT = Format(
    "yajikazu",
    url=UrlFormat("yajikazu", arrow_number16()),
    file=FileFormat("yajikazu", cell_arrows(), shading(), pencil_lines()),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("arrow",),
)
