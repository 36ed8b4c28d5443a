"""Patchwork."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import FileFormat, division, numbers_and_shading

FORMAT = Format(
    "patchwork",
    url=UrlFormat("patchwork", number16()),
    file=FileFormat("patchwork", numbers_and_shading(), division()),
    layers=("number",),
)
