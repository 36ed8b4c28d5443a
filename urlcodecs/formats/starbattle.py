"""Star Battle."""

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, border
from urlcodecs.pzprv3 import AreaRooms, FileFormat, Section, Sheet, shading
from urlcodecs.sizes import read_count


def _count(puzzle: Puzzle) -> str:
    return str(puzzle["stars"].get(0, 1))


def _require_count(puzzle: Puzzle) -> None:
    if not puzzle["stars"]:
        raise InputError("starbattle cannot do without its number of stars: give the layer stars as {0: N}")


class _Stars(Piece):
    def read(self, body: Body) -> None:
        count, slash, _ = body.text.partition("/")
        body.clues["stars"][0] = read_count(count, "number of stars")
        body.at = len(count + slash)

    def write(self, puzzle: Puzzle) -> str:
        return _count(puzzle) + "/"


class _StarLine(Section):
    def read(self, sheet: Sheet) -> None:
        sheet.clues["stars"][0] = read_count(sheet.take(), "number of stars")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [_count(puzzle)]


FORMAT = Format(
    "starbattle",
    url=UrlFormat("starbattle", _Stars(), border(), default=lambda grid: {"stars": {0: 1}}),
    file=FileFormat("starbattle", _StarLine(), AreaRooms(), shading("star")),
    validate=_require_count,
)
