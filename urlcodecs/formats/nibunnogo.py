"""Nibun-nogo."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, vertex_numbers
from urlcodecs.pzprv3.answers import two_colours

FORMAT = Format(
    "nibunnogo",
    url=UrlFormat("nibunnogo", number4(over=slots.vertices), prefix=PZPRXS),
    file=FileFormat("nibunnogo", vertex_numbers(), two_colours()),
    layers=("number",),
)
