"""Disconnection."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, shading, walls

FORMAT = Format(
    "disco",
    url=UrlFormat("disco", border(), prefix=PZPRXS),
    file=FileFormat("disco", walls(), shading()),
    layers=("wall",),
)
