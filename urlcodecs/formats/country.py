"""Country Road."""

from urlcodecs.errors import quoted
from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, border, room_number16
from urlcodecs.pzprv3 import FileFormat, Section, Sheet, Since, lines, pencil_marks, room_numbers, walls

_EMPTY_ROOMS = "country_empty"


class _Options(Section):
    """The line that names the options that are on."""

    flags = "e"

    def read(self, sheet: Sheet) -> None:
        for option in filter(None, sheet.take().split(",")):
            if option != _EMPTY_ROOMS:
                sheet.refuse(f"unknown option {quoted(option)}")
            sheet.flags.add(self.flags)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [_EMPTY_ROOMS if self.flags in puzzle.flags else ""]


FORMAT = Format(
    "country",
    url=UrlFormat("country", border(), room_number16(), flags="e"),
    file=FileFormat(
        "country", Since(1, _Options()), walls(since=2), room_numbers(), lines(), pencil_marks(), version=2
    ),
    layers=("wall", "number"),
)
