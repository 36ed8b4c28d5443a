"""Rooms in a file as a count and a label per cell, on a board whose holes are in no room."""

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.pzprv3 import Clue, Section, Sheet, Table, shapes


def room_labels(puzzle: Puzzle) -> dict[Cell, int]:
    rooms = puzzle.grid.rooms(puzzle["wall"], puzzle["hole"])
    return {cell: index for index, room in enumerate(rooms) for cell in room}


class RoomsRoundHoles(Section):
    """A hole has no label, and so walls all round."""

    hole_token = "."

    def read(self, sheet: Sheet) -> None:
        sheet.take()
        Table(shapes.cells, Clue("label", numbers="")).read(sheet)
        label = sheet.clues.pop("label", {})
        sheet.clues["wall"] = {(a, b): True for a, b in sheet.grid.edges if label.get(a) != label.get(b)}

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        label = room_labels(puzzle)
        rows = ["".join(f"{label.get(cell, self.hole_token)} " for cell in row) for row in puzzle.grid.rows]
        return [str(len(set(label.values()))), *rows]
