"""Distopia."""

from urlcodecs.banks import Bank
from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, shading

_BANK = Bank()

FORMAT = Format(
    "distopia",
    url=UrlFormat("distopia", _BANK.after(number16()), flags="t", default=_BANK.default, prefix=PZPRXS),
    file=FileFormat("distopia", _BANK.lines(), ConfigFlag("t"), cell_numbers(), shading(), _BANK.ticks()),
    layers=("number", "bank"),
)
