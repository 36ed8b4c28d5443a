"""Number City."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, border, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, answer_numbers, cell_numbers, shapes

FORMAT = Format(
    "numcity",
    url=UrlFormat("numcity", number16(), IfAny("wall", border())),
    file=FileFormat(
        "numcity",
        cell_numbers(),
        answer_numbers(),
        Table(shapes.edges, Clue("wall", {"X": True, "-X": True}), blank="0", notes="^(?:-1|1|2)$"),
    ),
    layers=("wall", "number"),
)
