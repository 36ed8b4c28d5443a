"""Wataridori."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines, walls

FORMAT = Format(
    "wataridori",
    url=UrlFormat("wataridori", border(), number16(), flags="f", prefix=PZPRXS),
    file=FileFormat("wataridori", ConfigFlag("f"), walls(since=2), cell_numbers(), lines(), version=2),
    layers=("number", "wall"),
)
