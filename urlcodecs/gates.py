"""The way in and the way out of an icy board: the layer "gate", on two slots outside it."""

from __future__ import annotations

import re
from dataclasses import replace

from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell, Grid
from urlcodecs.puzzle import Layer, Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece
from urlcodecs.pzprv3 import Section, Sheet

GATES = ("in", "out")


def default_gates(grid: Grid) -> dict[str, Layer]:
    return {"gate": {(-1, 0): "in", (-1, 2) if grid.width > 2 else (grid.height, 0): "out"}}


def gate_slots(puzzle: Puzzle) -> list[Cell]:
    """In, then out."""
    if sorted(puzzle["gate"].values()) != list(GATES):
        raise InputError(f"{puzzle.genre} needs one gate 'in' and one gate 'out'")
    return sorted(puzzle["gate"], key=puzzle["gate"].__getitem__)


def gates_numbered(grid: Grid, numbers: list[int]) -> Layer:
    slots = list(grid.outside)
    if len(set(numbers)) < 2 or not all(0 <= number < len(slots) for number in numbers):
        raise InputError("the way in and the way out are not two places on the frame: check the size")
    return {slots[number]: gate for number, gate in zip(numbers, GATES)}


def _numbers(puzzle: Puzzle) -> list[int]:
    return list(map(list(puzzle.grid.outside).index, gate_slots(puzzle)))


def _with_gates(puzzle: Puzzle) -> Puzzle:
    return puzzle if puzzle["gate"] else replace(puzzle, clues={**puzzle.clues, **default_gates(puzzle.grid)})


class UrlGates(Piece):
    def read(self, body: Body) -> None:
        rest = body.text[body.at :]
        if found := re.match(r"/([0-9]{1,7})/([0-9]{1,7})", rest):
            body.clues["gate"].update(gates_numbered(body.grid, [int(found[1]), int(found[2])]))
            body.at += found.end()
            body.row_follows = False
        elif re.fullmatch(r"(/[0-9]*)?/?", rest):
            body.cut_short("the way in or the way out is missing")
            body.clues["gate"].update(default_gates(body.grid)["gate"])
        else:
            body.refuse(body.at)

    def write(self, puzzle: Puzzle) -> str:
        return "".join(f"/{number}" for number in _numbers(puzzle))

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_gates(puzzle)


class FileGates(Section):
    """A file numbers the frame after the inner edges."""

    def read(self, sheet: Sheet) -> None:
        lines = [sheet.take(), sheet.take()]
        if not all(re.fullmatch("[0-9]{1,7}", line) for line in lines):
            sheet.refuse("expected the numbers of the way in and the way out")
        numbers = [int(line) - len(sheet.grid.edges) for line in lines]
        sheet.clues["gate"].update(gates_numbered(sheet.grid, numbers))

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [str(number + len(puzzle.grid.edges)) for number in _numbers(puzzle)]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return _with_gates(puzzle)
