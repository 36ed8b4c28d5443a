"""Rooms with given numbers and holes."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, border, number16
from urlcodecs.pzprv3 import Clue, FileFormat, answer_numbers, cell_numbers, walls


def room_digits(genre: str, *aliases: str) -> Format:
    return Format(
        genre,
        aliases=aliases,
        url=UrlFormat(genre, border(), number16(), IfAny("hole", binary("hole"))),
        file=FileFormat(genre, walls(), cell_numbers(Clue("hole", {"#": True})), answer_numbers()),
        layers=("wall", "hole", "number"),
    )
