"""Slalom. A block is `(direction or None, number or None)`; a gate cell is "upright" or "level"."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS, Cell, Direction, Grid
from urlcodecs.puzzle import Layer, Puzzle, position_name
from urlcodecs.puzzlink import Alphabet, Body, Piece, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, NUMBER16
from urlcodecs.puzzlink.arrows import ARROW_TOKENS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Sheet, Since, Table, shapes
from urlcodecs.pzprv3.answers import EdgeMarks
from urlcodecs.pzprv3.clues import Arrow

PLAIN = (None, None)
FIRST_CELL = (0, 0)
"""The start of a board that names none."""

_GROUND = Alphabet(DIGITS[4:], {"1": PLAIN, "2": "upright", "3": "level"})
_ARROWS = Alphabet(DIGITS[16:], long=ARROW_TOKENS)


def lie_of(way: Direction) -> str:
    """The gates that run in this direction."""
    return "upright" if way.dy else "level"


def gates_of(cells: Layer) -> list[list[Cell]]:
    """The whole gates that these gate cells make, in reading order."""
    gates: dict[Cell, list[Cell]] = {}
    for (y, x), lie in sorted(cells.items()):
        before = (y - 1, x) if lie == "upright" else (y, x - 1)
        gates[y, x] = gates[before] if cells.get(before) == lie else []
        gates[y, x].append((y, x))
    return [gate for cell, gate in gates.items() if gate[0] == cell]


def _number_blocks(clues: Mapping[str, dict[Any, Any]], numbers: Mapping[Cell, Any]) -> None:
    """The oldest forms number the gates' cells. A block then shows the least number that ends at it."""
    order = {
        cell: numbers[own]
        for gate in gates_of(clues["gate"])
        for own in gate
        if own in numbers
        for cell in gate
    }
    for block in clues["block"]:
        ends = [way.step(block) for way in DIRECTIONS if clues["gate"].get(way.step(block)) == lie_of(way)]
        if known := [order[end] for end in ends if isinstance(order.get(end), int) and order[end]]:
            clues["block"][block] = None, min(known)


class _Course(Piece):
    """Blocks and gates, the numbers as the URL's flag spells them, a slash, and the index of the start."""

    def __init__(self, flag: str) -> None:
        self.flag = flag

    def read(self, body: Body) -> None:
        for cell, value in _GROUND.read(body, body.board.cells).items():
            body.clues["block" if value == PLAIN else "gate"][cell] = value
        blocks = body.clues["block"]
        if self.flag == "d":
            blocks.update(_ARROWS.read(body, list(blocks)))
        elif self.flag == "p":
            blocks.update({cell: (None, n) for cell, n in NUMBER16.read(body, list(blocks)).items() if n})
        else:
            _number_blocks(
                body.clues, NUMBER16.read(body, [gate[0] for gate in gates_of(body.clues["gate"])])
            )
        self._read_start(body)

    def _read_start(self, body: Body) -> None:
        cells, index = body.board.cells, re.compile("/([0-9]{1,9})").match(body.text, body.at)
        if index and int(index[1]) < len(cells):
            body.clues["start"][cells[int(index[1])]] = True
            body.at, body.row_follows = index.end(), False
        elif body.at < len(body.text):
            body.refuse(body.at, len(index[0]) if index else 1)
        else:
            body.cut_short("the place of its start is missing")
            body.clues["start"][FIRST_CELL] = True

    def write(self, puzzle: Puzzle) -> str:
        blocks, board = puzzle["block"], puzzle.board
        ground = _GROUND.write({**puzzle["gate"], **dict.fromkeys(blocks, PLAIN)}, board.cells)
        numbers = _ARROWS.write(
            {cell: clue for cell, clue in blocks.items() if clue != PLAIN}, sorted(blocks)
        )
        return f"{ground}{numbers}/{board.index.get(min(puzzle['start']), 0)}"

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_start(puzzle)


def _with_start(puzzle: Puzzle) -> Puzzle:
    return puzzle if puzzle["start"] else replace(puzzle, clues={**puzzle.clues, "start": {FIRST_CELL: True}})


def _blank(grid: Grid) -> dict[str, Layer]:
    return {"start": {FIRST_CELL: True}}


class _Cells(Table):
    def __init__(self, blocks: Clue, gates: str = "i-", start: str = "o") -> None:
        lies = dict(zip(gates, ("upright", "level")))
        super().__init__(shapes.cells, Clue("start", {start: True}), Clue("gate", lies), blocks)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_start(puzzle)


class _BareNumber(Clue):
    def parse(self, token: str) -> Any:
        value = super().parse(token)
        return (None, value or None) if isinstance(value, int) else value


class _NumberedGates(_Cells):
    """A gate's token may end in its number, as in `w3`."""

    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        _number_blocks(sheet.clues, sheet.clues.pop("order", {}))

    def read_token(self, sheet: Sheet, position: Any, token: str) -> bool:
        if re.fullmatch("[iw][0-9]{1,9}", token):
            token, sheet.clues["order"][position] = token[0], int(token[1:])
        return super().read_token(sheet, position, token)


def _require_one_start(puzzle: Puzzle) -> None:
    if len(puzzle["start"]) > 1:
        raise InputError(f"the puzzle is faulty: it has {len(puzzle['start'])} starts; keep one")
    for cell in puzzle["start"]:
        if cell in puzzle["gate"] or cell in puzzle["block"]:
            where = position_name(cell)
            raise InputError(f"the puzzle is faulty: its start at {where} is not on an empty cell")


_BARE = _BareNumber("block", {"#": PLAIN}, numbers="")
_OLDER_CELLS = Since(1, _Cells(_BARE), _NumberedGates(Clue("block", {"#": PLAIN}), "iw"))
# A player may pencil the loop's direction on a link.
_LINES = EdgeMarks(
    shapes.edges, Mark("line", {"1": True, "-1": False, "-2": True}), blank="0", notes="[udlr]$"
)

FORMAT = Format(
    "slalom",
    aliases=("suraromu",),
    url=UrlFormat(
        "slalom",
        _Course("d"),
        default=_blank,
        kanpen=_Cells(_BARE, "|-", "+"),
        edition="d",
        earlier={"p": [_Course("p")], "": [_Course("")]},
    ),
    file=FileFormat(
        "slalom", Since(2, _Cells(Arrow("block", {"#": PLAIN})), _OLDER_CELLS), _LINES, version=3
    ),
    validate=_require_one_start,
    layers=("block", "gate", "start"),
)
