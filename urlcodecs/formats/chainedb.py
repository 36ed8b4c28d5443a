"""Chained Block."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading

FORMAT = Format(
    "chainedb",
    url=UrlFormat("chainedb", number16()),
    file=FileFormat("chainedb", numbers_and_shading()),
    layers=("number",),
)
