"""Archipelago."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, numbers_and_shading

FORMAT = Format(
    "archipelago",
    url=UrlFormat("archipelago", number16(), prefix=PZPRXS),
    file=FileFormat("archipelago", numbers_and_shading()),
    layers=("number",),
)
