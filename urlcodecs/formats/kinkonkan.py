"""Kin-Kon-Kan. A clue outside is a letter, counted from 1, and a number."""

import re
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Body, LongTokens, Piece, UrlFormat, border
from urlcodecs.puzzlink.alphabet import NUMBER16
from urlcodecs.pzprv3 import AreaRooms, Clue, FileFormat, Mark, Sheet, Table, shapes


def _spell_letter(letter: Any) -> str | None:
    return f"{(letter - 27) // 26}{ascii_uppercase[(letter - 1) % 26]}" if 26 < letter <= 104 else None


_LETTERS = Alphabet(
    ascii_lowercase,
    {letter: index for index, letter in enumerate(ascii_uppercase, 1)},
    LongTokens("[0-2][A-Z]", lambda token: 26 * int(token[0]) + 17 + int(token[1], 36), _spell_letter),
)


class _Lamps(Piece):
    """All the letters, and then a number for each."""

    def read(self, body: Body) -> None:
        letters = _LETTERS.read(body, list(body.grid.outside))
        numbers = NUMBER16.read(body, list(letters)) if letters else {}
        body.clues["lamp"] = {slot: (letters[slot], number) for slot, number in numbers.items()}
        body.row_follows = False

    def write(self, puzzle: Puzzle) -> str:
        lamps, slots = puzzle["lamp"], list(puzzle.grid.outside)
        letters, numbers = ({slot: lamp[part] for slot, lamp in lamps.items()} for part in (0, 1))
        return _LETTERS.write(letters, slots) + NUMBER16.write(numbers, [s for s in slots if s in lamps])


class _Lamp(Clue):
    def parse(self, token: str) -> Any:
        found = re.fullmatch("([0-9]{1,3}),([0-9]{1,9}|-2|)", token)
        return found and (int(found[1]), int(found[2]) if found[2].isdigit() else UNKNOWN)

    def spell(self, value: Any) -> str | None:
        return f"{value[0]},{-2 if value[1] == UNKNOWN else value[1]}"


def _shape(grid: Grid) -> shapes.Rows:
    return shapes.with_margin(grid, beyond=1)


_MIRRORS = Mark("mirror", {"1": "backslash", "2": "slash", "+": "empty"})
_BOARD = Table(_shape, _MIRRORS, margin=Table(_shape, _Lamp("lamp")))


class _MirrorsOfOldFiles(Table):
    """Before version 1 they followed the board."""

    def read(self, sheet: Sheet) -> None:
        if sheet.version < 1:
            super().read(sheet)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return []


FORMAT = Format(
    "kinkonkan",
    url=UrlFormat("kinkonkan", border(), _Lamps()),
    file=FileFormat("kinkonkan", AreaRooms(), _BOARD, _MirrorsOfOldFiles(shapes.cells, _MIRRORS), version=1),
    layers=("wall", "lamp"),
)
