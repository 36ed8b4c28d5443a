"""Battenberg Painting."""

from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, inner_vertices
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS

FORMAT = Format(
    "batten",
    url=UrlFormat(
        "batten", Posts(inner_vertices, "checker"), number16("outside", slots.top_and_left), prefix=PZPRXS
    ),
    file=FileFormat(
        "batten",
        Table(shapes.vertices, Clue("checker", {"1": True})),
        Table(shapes.with_margin, shade_marks(), margin=LINE_NUMBERS),
    ),
    layers=("outside", "checker"),
)
