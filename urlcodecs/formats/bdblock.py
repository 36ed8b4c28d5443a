"""Border Block."""

from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, posts
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.puzzlink.body import Slash
from urlcodecs.pzprv3 import FileFormat, cell_numbers, division

FORMAT = Format(
    "bdblock",
    url=UrlFormat("bdblock", Posts(slots.vertices), Slash(), number16()),
    file=FileFormat("bdblock", cell_numbers(), posts(), division()),
    layers=("number", "post"),
)
