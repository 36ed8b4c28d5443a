"""Kurarin."""

from urlcodecs.format import Format
from urlcodecs.majority_dots import FileDots, UrlDots
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, lines, shading

FORMAT = Format(
    "kurarin",
    url=UrlFormat("kurarin", UrlDots(), prefix=PZPRXS),
    file=FileFormat("kurarin", FileDots(), shading(), lines()),
    layers=("dot",),
)
