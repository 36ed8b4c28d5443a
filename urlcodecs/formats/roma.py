"""Roma."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number10
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_CLUES = {**{int(digit): ("arrow", way) for digit, way in ARROW_DIGITS.items()}, 5: ("goal", True)}

FORMAT = Format(
    "roma",
    aliases=("rome",),
    url=UrlFormat("roma", border(), number10(None, special=_CLUES)),
    file=FileFormat(
        "roma",
        AreaRooms(),
        Table(shapes.cells, Clue("arrow", ARROW_DIGITS), Clue("goal", {"5": True})),
        Table(
            shapes.cells,
            Mark("arrow", {**ARROW_DIGITS, ".": "empty"}),
            notes=r"^\+[0-9]*$",
            given=lambda puzzle, cell: cell in puzzle["arrow"] or cell in puzzle["goal"],
        ),
    ),
    layers=("wall", "arrow", "goal"),
)
