"""Goats and Wolves. A goat is a white circle, and a wolf a black one."""

from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, inner_vertices, posts
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, division

FORMAT = Format(
    "shwolf",
    url=UrlFormat("shwolf", Posts(inner_vertices), circles()),
    file=FileFormat("shwolf", cell_circles(), posts(), division()),
    layers=("circle", "post"),
)
