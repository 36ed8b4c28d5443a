"""Creek."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4, slots
from urlcodecs.puzzlink.old import old_vertex_numbers
from urlcodecs.pzprv3 import FileFormat, shading, vertex_numbers

FORMAT = Format(
    "creek",
    url=UrlFormat("creek", number4(over=slots.vertices), old=old_vertex_numbers),
    file=FileFormat("creek", vertex_numbers(), shading()),
    layers=("number",),
)
