"""Ovotovata. A room is grey as a whole, so its tint is a clue of the room."""

from dataclasses import replace

from urlcodecs.format import Format
from urlcodecs.formats._tinted import MinusTintedCells
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle, position_name
from urlcodecs.puzzlink import Body, Piece, UrlFormat, border, slots
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Sheet, lines, pencil_marks, shapes, walls
from urlcodecs.room_clues import gather_room_clues, rooms_by_clue_cell


def _gathered(puzzle: Puzzle) -> Puzzle:
    return gather_room_clues(gather_room_clues(puzzle, "number"), "tint")


class _RoomCodes(Piece):
    """Four times 0 for no number, 1 for `?` or else one more than the number; plus 1 if the room is grey."""

    def read(self, body: Body) -> None:
        start = body.at
        for cell, code in NUMBER16.read(body, slots.rooms(body.grid, body.clues)).items():
            if code == UNKNOWN or code & 2:
                body.refuse(start, body.at - start)
            if code & 1:
                body.clues["tint"][cell] = True
            if code >> 2:
                body.clues["number"][cell] = (code >> 2) - 1 or UNKNOWN

    def write(self, puzzle: Puzzle) -> str:
        cells, numbers = slots.rooms(puzzle.grid, puzzle.clues), puzzle["number"]
        ranks = {cell: 1 + number if isinstance(number, int) else 1 for cell, number in numbers.items()}
        return NUMBER16.write({at: 4 * ranks.get(at, 0) + (at in puzzle["tint"]) for at in cells}, cells)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _gathered(puzzle)


class _Cells(MinusTintedCells):
    """Every cell of a grey room is marked."""

    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        tint = sheet.clues.pop("tint", {})
        for shown, room in rooms_by_clue_cell(sheet.board, sheet.clues).items():
            if all(cell in tint for cell in room):
                sheet.clues["tint"][shown] = True
            elif any(cell in tint for cell in room) and not sheet.warnings:
                sheet.refuse(f"only a part of the room of {position_name(shown)} is grey")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        rooms = rooms_by_clue_cell(puzzle.board, puzzle.clues)
        tint = {cell: True for shown in puzzle["tint"] for cell in rooms.get(shown, ())}
        return super().write(replace(puzzle, clues={**puzzle.clues, "tint": tint}), marks)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _gathered(puzzle)


_CELLS = _Cells(shapes.cells, Clue("number", {"0": UNKNOWN}, numbers=""))

FORMAT = Format(
    "ovotovata",
    url=UrlFormat("ovotovata", border(), _RoomCodes(), flags="f"),
    file=FileFormat("ovotovata", ConfigFlag("f"), walls(since=2), _CELLS, lines(), pencil_marks(), version=2),
    layers=("wall", "number", "tint"),
)
