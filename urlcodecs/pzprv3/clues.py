"""Sections that hold the puzzle."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from urlcodecs.errors import quoted
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.pzprv3 import shapes
from urlcodecs.pzprv3.document import Section, Sheet
from urlcodecs.pzprv3.table import Clue, Table
from urlcodecs.room_clues import gather_room_clues

NUMBER = Clue("number", {"-": UNKNOWN}, numbers="")
HOLE = Clue("hole", {"*": True})
LINE_NUMBERS = Table(
    shapes.with_margin, Clue("outside", {"-": UNKNOWN, "-2": UNKNOWN}, numbers=""), notes="^c"
)
"""The `margin` of a table, with numbers that a player may have ticked off."""
ARROW_DIGITS: dict[str, Any] = dict(zip("1234", DIRECTIONS))
_DIRECTIONS = {"0": None, **ARROW_DIGITS}


class NumberList(Clue):
    """Several numbers in a cell, such as `1,-,3`."""

    def parse(self, token: str) -> Any:
        entries = tuple(map(NUMBER.parse, token.split(",")))
        return None if None in entries else entries

    def spell(self, value: Any) -> str | None:
        entries = [NUMBER.spell(entry) or "" for entry in value] if isinstance(value, tuple) else []
        return ",".join(entries) if all(entries) else None


class Arrow(Clue):
    """A direction and a number, such as `2,11`."""

    def parse(self, token: str) -> Any:
        code, _, number = token.partition(",")
        if code in _DIRECTIONS and (value := NUMBER.parse(number)) is not None:
            return _DIRECTIONS[code], value
        return super().parse(token)

    def spell(self, value: Any) -> str | None:
        for code, direction in _DIRECTIONS.items():
            if (
                isinstance(value, tuple)
                and value[:-1] == (direction,)
                and (number := NUMBER.spell(value[-1]))
            ):
                return f"{code},{number}"
        return super().spell(value)


class _RoomNumbers(Table):
    def settle(self, puzzle: Puzzle) -> Puzzle:
        return gather_room_clues(puzzle, NUMBER.layer)


class AreaRooms(Section):
    """Rooms as a count and a label per cell. A wall inside a room cannot be stored.

    `words` are the labels that are no numbers.
    """

    words: Collection[str] = ()

    def read(self, sheet: Sheet) -> None:
        grid = sheet.grid
        sheet.take()
        label = dict(zip(grid.cells, sheet.tokens(grid.rows)))
        for i, token in enumerate(label.values()):
            if NUMBER.parse(token) in (None, UNKNOWN) and token not in self.words:
                sheet.at += i // grid.width + 1 - grid.height
                sheet.refuse("a room's label must be a number")
        sheet.clues["wall"] = {(a, b): True for a, b in grid.edges if label.get(a) != label.get(b)}

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        label = self._labels(puzzle)
        rows = ["".join(f"{label[cell]} " for cell in row) for row in puzzle.grid.rows]
        return [str(max(label.values()) + 1), *rows]

    def settle(self, puzzle: Puzzle) -> Puzzle:
        label = self._labels(puzzle)
        walls = {(a, b): True for a, b in puzzle["wall"] if label.get(a) != label.get(b)}
        return replace(puzzle, clues={**puzzle.clues, "wall": walls})

    @staticmethod
    def _labels(puzzle: Puzzle) -> dict[Any, int]:
        return {cell: i for i, room in enumerate(puzzle.grid.rooms(puzzle["wall"])) for cell in room}


class ConfigFlag(Section):
    """A line that holds a rule flag's letter, and is left out when the flag is off."""

    def __init__(self, letter: str) -> None:
        self.flags = letter

    def read(self, sheet: Sheet) -> None:
        if sheet.peek() == self.flags:
            sheet.flags.add(sheet.take())

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [self.flags] if self.flags in puzzle.flags else []


class Word(Section):
    """A line that tells nothing new, such as how the board is drawn. The first of the words is written."""

    def __init__(self, *words: str) -> None:
        self.words = words

    def read(self, sheet: Sheet) -> None:
        if (word := sheet.take()) not in self.words:
            sheet.refuse(f"expected the word {self.words[0]!r}, found {quoted(word)}")

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return [self.words[0]]


class Since(Section):
    """A section that came with a version of the file. Older files have `before` in its place, or nothing."""

    def __init__(self, version: int, section: Section, before: Section | None = None) -> None:
        self.version = version
        self.section = section
        self.before = before
        self.essential, self.has_clues, self.flags = section.essential, section.has_clues, section.flags

    def read(self, sheet: Sheet) -> None:
        if section := self.section if sheet.version >= self.version else self.before:
            section.read(sheet)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return self.section.write(puzzle, marks)

    def settle(self, puzzle: Puzzle) -> Puzzle:
        return self.section.settle(puzzle)


def cell_numbers(*others: Clue) -> Section:
    """A number or `?` per cell, or a token of one of the other layers."""
    return Table(shapes.cells, *others, NUMBER)


def room_numbers(*others: Clue) -> Section:
    """As `cell_numbers`, with one number per room."""
    return _RoomNumbers(shapes.cells, *others, NUMBER)


def vertex_numbers() -> Section:
    return Table(shapes.vertices, NUMBER)


def wall_numbers() -> Section:
    """Black cells with 0 to 4, or `5` for none."""
    return Table(shapes.cells, Clue("number", {"5": UNKNOWN, **{str(n): n for n in range(5)}}))


def cell_circles(layer: str = "circle", values: tuple[Any, Any] = ("white", "black")) -> Section:
    return Table(shapes.cells, Clue(layer, dict(zip("12", values))))


def cell_arrows(layer: str = "arrow") -> Section:
    return Table(shapes.cells, Arrow(layer, {"#": (None, None)}))


def walls(since: int = 0) -> Section:
    """Given walls, edge by edge. Files older than version `since` have `AreaRooms` instead."""
    return Since(since, Table(shapes.edges, Clue("wall", {"1": True}), blank="0"), AreaRooms())
