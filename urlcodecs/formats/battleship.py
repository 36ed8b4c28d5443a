"""Battleship."""

from typing import Any

from urlcodecs.banks import POLYOMINO_PRESETS, Bank
from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import shade_marks
from urlcodecs.pzprv3.clues import LINE_NUMBERS

_PARTS = ("water", "up", "down", "left", "right", "middle", "single", "nw", "ne", "sw", "se")
_CODES: dict[Any, str] = {**dict(enumerate(_PARTS)), UNKNOWN: "ship"}


def _fleet(longest: int) -> list[str]:
    """One ship of that length, two that are a cell shorter, and so on."""
    ships = ("11g", "21o", "31s", "41u", "51v")[:longest]
    return [ship for index, ship in enumerate(ships) for _ in range(longest - index)]


_BANK = Bank(
    {"d": _fleet(4), "c": _fleet(3), "e": _fleet(5), **{key: POLYOMINO_PRESETS[key] for key in "tpz"}}
)

FORMAT = Format(
    "battleship",
    url=UrlFormat(
        "battleship",
        _BANK.after(
            number16("outside", slots.top_and_left),
            number16(None, special={code: ("part", part) for code, part in _CODES.items()}),
        ),
        default=_BANK.default,
    ),
    file=FileFormat(
        "battleship",
        _BANK.lines(),
        Table(
            shapes.with_margin,
            Clue("part", {"-" if code == UNKNOWN else str(code): part for code, part in _CODES.items()}),
            notes="^c",
            margin=LINE_NUMBERS,
        ),
        Table(shapes.cells, shade_marks(), given=lambda puzzle, cell: cell in puzzle["part"]),
        _BANK.ticks(),
    ),
)
