"""Anymino."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, shading, walls

FORMAT = Format(
    "anymino",
    url=UrlFormat("anymino", border(), prefix=PZPRXS),
    file=FileFormat("anymino", walls(), shading()),
    layers=("wall",),
)
