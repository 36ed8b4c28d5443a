"""Tasquare."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading

FORMAT = Format(
    "tasquare",
    url=UrlFormat("tasquare", number16()),
    file=FileFormat("tasquare", numbers_and_shading()),
    layers=("number",),
)
