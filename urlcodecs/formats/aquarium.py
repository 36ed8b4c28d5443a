"""Aquarium."""

from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import (
    Body,
    Piece,
    UrlFormat,
    border,
    number16,
    slots,
)
from urlcodecs.pzprv3 import (
    ConfigFlag,
    FileFormat,
    Table,
    shapes,
    walls,
)
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS


class _Slash(Piece):
    """What parts the walls from the numbers."""

    def read(self, body: Body) -> None:
        if body.text.startswith("/", body.at):
            body.at += 1
        elif body.at < len(body.text):
            body.refuse(body.at)

    def write(self, puzzle: Puzzle) -> str:
        return "/"


FORMAT = Format(
    "aquarium",
    url=UrlFormat("aquarium", border(), _Slash(), number16("outside", slots.top_and_left), flags="r"),
    file=FileFormat(
        "aquarium", ConfigFlag("r"), walls(), Table(shapes.with_margin, shade_marks(), margin=LINE_NUMBERS)
    ),
)
