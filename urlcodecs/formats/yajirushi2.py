"""Yajirushi 2."""

from urlcodecs.format import Format
from urlcodecs.formats._placed_arrows import placed_arrows
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers

FORMAT = Format(
    "yajirushi2",
    url=UrlFormat("yajirushi2", number4()),
    file=FileFormat("yajirushi2", cell_numbers(), placed_arrows(empty="-")),
    layers=("number",),
)
