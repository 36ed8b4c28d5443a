"""Remembered Length."""

from urlcodecs.format import Format
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, border, room_number16
from urlcodecs.pzprv3 import Clue, FileFormat, room_numbers, walls
from urlcodecs.pzprv3.answers import lines_with_arrows

_HOLES = binary("hole")


class _HolesAndSlash(Piece):
    """The holes, if there are any, and a slash. An earlier form has no slash after holes."""

    def read(self, body: Body) -> None:
        if not body.text.startswith("/", body.at):
            _HOLES.read(body)
        body.at += body.text.startswith("/", body.at)

    def write(self, puzzle: Puzzle) -> str:
        return (_HOLES.write(puzzle) if puzzle["hole"] else "") + "/"


_CELLS = room_numbers(Clue("hole", {"#": True}))

FORMAT = Format(
    "remlen",
    url=UrlFormat("remlen", border(), _HolesAndSlash(), room_number16()),
    file=FileFormat("remlen", walls(since=2), _CELLS, lines_with_arrows(), version=2),
    layers=("wall", "number", "hole"),
)
