"""Kuroshiro Loop. Only a file can hold a circle of hidden colour."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, lines, shapes

_CIRCLES = Table(shapes.cells, Clue("circle", {"1": "white", "2": "black", "-": UNKNOWN}))

FORMAT = Format(
    "bwloop",
    url=UrlFormat("bwloop", circles(), flags="f", prefix=PZPRXS),
    file=FileFormat("bwloop", ConfigFlag("f"), _CIRCLES, lines()),
    layers=("circle",),
)
