"""Tetro Chain-K."""

from urlcodecs.format import Format
from urlcodecs.majority_dots import FileDots, UrlDots
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, shading

FORMAT = Format(
    "tetrochaink",
    url=UrlFormat("tetrochaink", UrlDots(), prefix=PZPRXS),
    file=FileFormat("tetrochaink", FileDots(), shading()),
    layers=("dot",),
)
