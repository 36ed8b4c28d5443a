"""Hasu no Mura."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, cell_numbers, shading

FORMAT = Format(
    "hasunomura",
    url=UrlFormat("hasunomura", number16(), prefix=PZPRXS),
    file=FileFormat("hasunomura", cell_numbers(), shading()),
    layers=("number",),
)
