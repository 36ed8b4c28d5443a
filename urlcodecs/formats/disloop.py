"""Disorderly Loop. A clue is a tuple of a direction and some lengths."""

from typing import Any

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle, position_name
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.puzzlink.arrows import DIRECTION_CODES, arrows_required
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Section, Sheet, Table, lines, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS, NumberList

PLAIN = (None, UNKNOWN)
"""A grey cell that says nothing."""


def _clue(code: int) -> Any:
    """In decimal, the direction's digit and then one for each length, with 0 for `?`."""
    way, *lengths = list(str(code))
    if way not in ARROW_DIGITS or not lengths:
        return None
    return ARROW_DIGITS[way], *[int(length) or UNKNOWN for length in lengths]


def _spell(clue: Any) -> str | None:
    match clue:
        case (way, *lengths) if way in DIRECTIONS and {UNKNOWN, *range(1, 10)}.issuperset(lengths):
            digits = "".join(map(str, (DIRECTION_CODES.index(way), *lengths)))
            return WIDE_NUMBERS.spell(int(digits.replace(UNKNOWN, "0")))
    return None


_CLUES = Alphabet(
    DIGITS[16:],
    {"0": PLAIN, **{DIGITS[code]: _clue(code) for code in range(10, 16)}},
    LongTokens(WIDE_NUMBERS.pattern, lambda token: _clue(WIDE_NUMBERS.parse(token)), _spell),
)
_TABLES = (
    Table(shapes.cells, NumberList("lengths")),
    Table(shapes.cells, Clue("way", ARROW_DIGITS), blank="0"),
)


class _LengthsAndArrows(Section):
    """A table of the lengths, and then one of the directions."""

    def read(self, sheet: Sheet) -> None:
        for table in _TABLES:
            table.read(sheet)
        lengths, ways = sheet.clues.pop("lengths", {}), sheet.clues.pop("way", {})
        if bare := ways.keys() - lengths.keys():
            raise InputError(f"the puzzle is faulty: the arrow at {position_name(min(bare))} has no number")
        sheet.clues["arrow"] = {cell: (ways.get(cell), *own) for cell, own in lengths.items()}

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        lengths = {cell: clue[1:] for cell, clue in puzzle["arrow"].items()}
        ways = {cell: clue[0] for cell, clue in puzzle["arrow"].items() if clue[0]}
        parted = Puzzle(puzzle.genre, puzzle.board, {"lengths": lengths, "way": ways})
        return [line for table in _TABLES for line in table.write(parted, marks)]


FORMAT = Format(
    "disloop",
    url=UrlFormat("disloop", Runs("arrow", _CLUES), flags="f"),
    file=FileFormat("disloop", ConfigFlag("f"), _LengthsAndArrows(), lines()),
    validate=arrows_required(lambda clue: None if clue == PLAIN else "clue"),
    layers=("arrow",),
)
