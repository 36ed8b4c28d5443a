"""Makaro. A black cell is a hole, which may carry an arrow. The walls round it go without saying."""

from collections.abc import Mapping
from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._rooms_round_holes import RoomsRoundHoles, room_labels
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import Layer, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, Runs, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, answer_numbers, shapes

_ARROWS = dict(zip("bcde", DIRECTIONS))
_BLACK = "black"
_ALPHABET = Alphabet(
    DIGITS[16:],
    {**{str(n - 1): n for n in range(1, 11)}, "a": _BLACK, **_ARROWS},
    LongTokens(
        "-[0-9]{2}",
        lambda token: int(token[1:]) + 1,
        lambda number: f"-{number - 1}" if number in range(11, 100) else None,
    ),
)


def _settled(clues: Mapping[str, Layer]) -> dict[str, Layer]:
    holes = dict.fromkeys([*clues.get("hole", ()), *clues.get("arrow", ())], True)
    inner = {edge: True for edge in clues.get("wall", ()) if holes.keys().isdisjoint(edge)}
    return {**clues, "hole": holes, "wall": inner}


class _Board(Piece):
    cells = Runs(
        "number", _ALPHABET, special={_BLACK: ("hole", True), **{way: ("arrow", way) for way in DIRECTIONS}}
    )

    def read(self, body: Body) -> None:
        border().read(body)
        self.cells.read(body)
        body.clues.update({name: dict(layer) for name, layer in _settled(body.clues).items()})

    def write(self, puzzle: Puzzle) -> str:
        outlines = {edge: True for cell in puzzle["hole"] for edge in puzzle.grid.edges_of[cell]}
        outlined = replace(puzzle, clues={"wall": {**puzzle["wall"], **outlines}})
        return border().write(outlined) + self.cells.write(puzzle)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, clues=_settled(puzzle.clues))


class _Rooms(RoomsRoundHoles):
    def settle(self, puzzle: Puzzle) -> Puzzle:
        puzzle = replace(puzzle, clues=_settled(puzzle.clues))
        label = room_labels(puzzle)
        parting = {(a, b): True for a, b in puzzle["wall"] if label.get(a) != label.get(b)}
        return replace(puzzle, clues={**puzzle.clues, "wall": parting})


class _Cells(Table):
    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        sheet.clues.update({name: dict(layer) for name, layer in _settled(sheet.clues).items()})


FORMAT = Format(
    "makaro",
    url=UrlFormat("makaro", _Board()),
    file=FileFormat(
        "makaro",
        _Rooms(),
        _Cells(
            shapes.cells,
            Clue("arrow", dict(zip("tblr", DIRECTIONS))),
            Clue("hole", {"#": True}),
            Clue("number", numbers=""),
        ),
        answer_numbers(),
    ),
    layers=("wall", "hole", "arrow", "number"),
)
