"""Ladders."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, Mark, Table, pencil_marks, room_numbers, shapes, walls


class _Ladders(Mark):
    def spell(self, value: object) -> str | None:
        return super().spell(value) if value else "0"


FORMAT = Format(
    "ladders",
    url=UrlFormat("ladders", border(), room_number16()),
    file=FileFormat(
        "ladders",
        walls(since=1),
        room_numbers(),
        Table(shapes.cells, _Ladders("ladder", {"1": "upright", "2": "level"}), blank="0"),
        pencil_marks(shapes.edges, "-?[0-2]"),
        pencil_marks(),
        version=1,
    ),
)
