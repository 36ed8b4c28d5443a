"""Turnaround."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, cell_numbers, lines

FORMAT = Format(
    "turnaround",
    url=UrlFormat("turnaround", number16(), flags="f", prefix=PZPRXS),
    file=FileFormat("turnaround", ConfigFlag("f"), cell_numbers(), lines()),
    layers=("number",),
)
