"""Dosun-Fuwari. A wall beside a black cell says nothing: URLs always have it, and puzzles never."""

from collections.abc import Container
from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._gaps import spell_gaps
from urlcodecs.formats._rooms_round_holes import RoomsRoundHoles, room_labels
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Layer, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import FileFormat, Mark, Sheet, Table, shapes

_WALLS = border()


def _clear_of(walls: Layer, holes: Container[Cell]) -> dict[tuple[Cell, Cell], bool]:
    return {(a, b): True for a, b in walls if a not in holes and b not in holes}


def _with_walls(puzzle: Puzzle, walls: Layer) -> Puzzle:
    return replace(puzzle, clues={**puzzle.clues, "wall": walls})


class _WallsAndHoles(Piece):
    """After the walls, a digit is the gap before a black cell, and `.` a gap of 36."""

    def read(self, body: Body) -> None:
        _WALLS.read(body)
        cells, index = body.grid.cells, 0
        while index < len(cells) and (letter := body.text[body.at : body.at + 1]) and letter in DIGITS + ".":
            index += len(DIGITS) if letter == "." else DIGITS.index(letter) + 1
            body.at += 1
            if index > len(cells):
                body.spilled = True
            elif letter != ".":
                body.clues["hole"][cells[index - 1]] = True
        if len(cells) - index >= len(DIGITS):
            body.cut_short(f"the black cells among the last {len(cells) - index} are missing")
        body.may_go_on, body.row_follows = index < len(cells), False
        body.clues["wall"] = _clear_of(body.clues["wall"], body.clues["hole"])

    def write(self, puzzle: Puzzle) -> str:
        holes = puzzle["hole"]
        beside = {edge: True for hole in holes for edge in puzzle.grid.edges_of.get(hole, ())}
        walls = _WALLS.write(_with_walls(puzzle, {**puzzle["wall"], **beside}))
        return walls + spell_gaps(puzzle.grid.cells, holes)[:-1]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_walls(puzzle, _clear_of(puzzle["wall"], puzzle["hole"]))


class _RoomsAndHoles(RoomsRoundHoles):
    """The count of rooms, and each cell's room or `#`."""

    hole_token = "#"

    def read(self, sheet: Sheet) -> None:
        grid = sheet.grid
        sheet.take()
        label = dict(zip(grid.cells, sheet.tokens(grid.rows)))
        if not all(token == "#" or token.isdigit() for token in label.values()):
            sheet.refuse("a room's label must be a number, or # for a black cell")
        holes = sheet.clues["hole"] = {cell: True for cell, token in label.items() if token == "#"}
        sheet.clues["wall"] = _clear_of(
            {(a, b): True for a, b in grid.edges if label.get(a) != label.get(b)}, holes
        )

    def settle(self, puzzle: Puzzle) -> Puzzle:
        label = room_labels(puzzle)
        walls = _clear_of(puzzle["wall"], puzzle["hole"])
        return _with_walls(puzzle, {(a, b): True for a, b in walls if label.get(a) != label.get(b)})


FORMAT = Format(
    "dosufuwa",
    url=UrlFormat("dosufuwa", _WallsAndHoles()),
    file=FileFormat(
        "dosufuwa",
        _RoomsAndHoles(),
        Table(
            shapes.cells,
            Mark("circle", {"1": "white", "2": "black", "+": "empty"}),
            notes="^[-=%]$",
            given=lambda puzzle, cell: cell in puzzle["hole"],
        ),
    ),
    layers=("wall", "hole"),
)
