"""Yajilin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, arrow_number16
from urlcodecs.puzzlink.arrows import drop_arrowless_numbers, require_arrows
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_arrows, lines, shading

FORMAT = Format(
    "yajilin",
    aliases=("yajirin",),
    url=UrlFormat("yajilin", arrow_number16(), flags="o", display_flags="b"),
    file=FileFormat("yajilin", ConfigFlag("o"), cell_arrows(), shading(), lines()),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("arrow",),
)
