"""Heyapin."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import ConfigFlag, FileFormat, Mark, Table, room_numbers, shapes, walls

FORMAT = Format(
    "heyapin",
    url=UrlFormat("heyapin", border(), room_number16(), flags="o"),
    file=FileFormat(
        "heyapin",
        ConfigFlag("o"),
        walls(since=1),
        room_numbers(),
        Table(shapes.vertices, Mark("pin", {"1": True, "2": False}), blank="0"),
        version=1,
    ),
    layers=("wall", "number"),
)
