"""Rooms in which circles, triangles and squares are placed."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number10
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

SHAPES = ("circle", "triangle", "square")
_TOKENS = dict(zip("123", SHAPES))


def three_shapes(genre: str) -> Format:
    clues = {int(token): ("symbol", shape) for token, shape in _TOKENS.items()}
    return Format(
        genre,
        url=UrlFormat(genre, border(), number10(None, special=clues)),
        file=FileFormat(
            genre,
            AreaRooms(),
            Table(shapes.cells, Clue("symbol", _TOKENS)),
            Table(
                shapes.cells,
                Mark("symbol", {**_TOKENS, "+": "empty"}),
                notes=rf"^-|{CANDIDATES}",
                given=lambda puzzle, cell: cell in puzzle["symbol"],
            ),
        ),
        layers=("wall", "symbol"),
    )
