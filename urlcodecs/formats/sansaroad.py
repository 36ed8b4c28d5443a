"""Sansa Road."""

from urlcodecs.format import Format
from urlcodecs.majority_dots import FileDots, UrlDots
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, shading

FORMAT = Format(
    "sansaroad",
    url=UrlFormat("sansaroad", UrlDots("triangle"), prefix=PZPRXS),
    file=FileFormat("sansaroad", FileDots("triangle"), shading()),
    layers=("dot", "triangle"),
)
