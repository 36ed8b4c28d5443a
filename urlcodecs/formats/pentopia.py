"""Pentopia."""

from urlcodecs.banks import Bank
from urlcodecs.format import Format
from urlcodecs.formats._arrow_sets import FILE_ARROWS, URL_ARROWS
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, shading

_BANK = Bank()

FORMAT = Format(
    "pentopia",
    url=UrlFormat("pentopia", _BANK.after(URL_ARROWS), flags="t", default=_BANK.default),
    file=FileFormat(
        "pentopia",
        _BANK.lines(),
        ConfigFlag("t"),
        FILE_ARROWS,
        shading(),
        _BANK.ticks(),
    ),
    layers=("arrows", "bank"),
)
