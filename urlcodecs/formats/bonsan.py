"""Bonsan. Its files, and its URLs without the flag `c`, have room for walls. With any, it is Heya-Bon."""

from urlcodecs.catalog import lacking_genre
from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls


def _refuse_rooms(puzzle: Puzzle) -> None:
    if puzzle["wall"]:
        raise lacking_genre("heyabon")


FORMAT = Format(
    "bonsan",
    url=UrlFormat("bonsan", number16(), edition="c", earlier={"": (border(), number16())}),
    file=FileFormat("bonsan", cell_numbers(), pencil_marks(), walls(), lines()),
    validate=_refuse_rooms,
)
