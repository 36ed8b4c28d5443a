"""New KaitoRamma."""

from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, inner_vertices, posts
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, division

FORMAT = Format(
    "kramman",
    url=UrlFormat("kramman", Posts(inner_vertices), circles()),
    file=FileFormat("kramman", cell_circles(), posts(), division()),
    layers=("circle", "post"),
)
