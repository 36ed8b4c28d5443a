"""Fleets, and the layer "part" of waves and parts of ships."""

from typing import Any

from urlcodecs.banks import POLYOMINO_PRESETS, Bank
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import number16
from urlcodecs.pzprv3 import Clue

_PARTS = ("water", "up", "down", "left", "right", "middle", "single", "nw", "ne", "sw", "se")
_CODES: dict[Any, str] = {**dict(enumerate(_PARTS)), UNKNOWN: "ship"}


def _fleet(longest: int) -> list[str]:
    """One ship of that length, two that are a cell shorter, and so on."""
    ships = ("11g", "21o", "31s", "41u", "51v")[:longest]
    return [ship for index, ship in enumerate(ships) for _ in range(longest - index)]


FLEET = Bank(
    {"d": _fleet(4), "c": _fleet(3), "e": _fleet(5), **{key: POLYOMINO_PRESETS[key] for key in "tpz"}}
)
PARTS_IN_URL = number16(None, special={code: ("part", part) for code, part in _CODES.items()})
PARTS_IN_FILE = Clue("part", {"-" if code == UNKNOWN else str(code): part for code, part in _CODES.items()})
