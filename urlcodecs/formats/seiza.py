"""Seiza: black cells, and rooms with numbers."""

from urlcodecs.format import Format
from urlcodecs.kudamono import KudamonoFormat, RoomNumbers, Symbols, Walls
from urlcodecs.puzzlink import UrlFormat, binary, border, room_number16
from urlcodecs.pzprv3 import FileFormat, Table, lines, room_numbers, shapes, walls
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import HOLE

_STARS = Table(shapes.cells, shade_marks("star"), given=lambda puzzle, cell: cell in puzzle["hole"])

FORMAT = Format(
    "seiza",
    url=UrlFormat("seiza", border(), binary("hole"), room_number16()),
    file=FileFormat("seiza", room_numbers(HOLE), walls(), lines(), _STARS),
    kudamono=KudamonoFormat(
        "seiza", Symbols("L", {"x": ("hole", True)}), RoomNumbers(ignore_on_holes=True), Walls()
    ),
    layers=("wall", "hole", "number"),
)
