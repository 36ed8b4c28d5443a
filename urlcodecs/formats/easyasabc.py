"""Easy as ABC."""

from string import ascii_lowercase, ascii_uppercase

from urlcodecs.format import Format
from urlcodecs.formats._board_number import CountLine, CountSegment, require_count
from urlcodecs.geometry import Grid
from urlcodecs.puzzlink import IfAny, Piece, UrlFormat, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

LETTERS = ascii_uppercase + ascii_lowercase


def _letters(layer: str, over: slots.Slots = slots.cells) -> Piece:
    return number16(None, over, {code: (layer, letter) for code, letter in enumerate(LETTERS, 1)})


def _tokens(prefix: str = "") -> dict[str, str]:
    return {f"{prefix}{code}": letter for code, letter in enumerate(LETTERS, 1)}


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


FORMAT = Format(
    "easyasabc",
    url=UrlFormat(
        "easyasabc",
        CountSegment("letters"),
        _letters("outside", slots.four_sides),
        IfAny("letter", _letters("letter")),
        default=lambda grid: {"letters": {0: 3}},
    ),
    file=FileFormat(
        "easyasabc",
        CountLine("letters"),
        Table(
            _shape,
            Clue("letter", _tokens("q")),
            Mark("letter", {"-": "empty", **_tokens()}),
            notes=rf"^\+|{CANDIDATES}",
            margin=Table(_shape, Clue("outside", _tokens())),
        ),
    ),
    validate=require_count("letters"),
    layers=("outside", "letter", "letters"),
)
