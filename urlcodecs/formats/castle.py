"""Castle Wall."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.puzzlink.arrows import ARROW_TOKENS, drop_arrowless_numbers, require_arrows
from urlcodecs.pzprv3 import FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import Arrow

_COLORS = ("grey", "white", "black")
# A file adds 4 to the colour of a clue that the player ticked off.
_COLOR_OF = dict(zip("012456", _COLORS * 2))


def _parse(token: str) -> Any:
    return *ARROW_TOKENS.parse(token[1:]), _COLOR_OF[token[0]]


def _color_code(clue: Any) -> str | None:
    return (
        str(_COLORS.index(clue[2]))
        if isinstance(clue, tuple) and len(clue) == 3 and clue[2] in _COLORS
        else None
    )


def _spell(clue: Any) -> str | None:
    color = _color_code(clue)
    arrow = color and ARROW_TOKENS.spell(clue[:2])
    return f"{color}{arrow}" if arrow else None


class _Castle(Arrow):
    def parse(self, token: str) -> Any:
        rest, _, color = token.rpartition(",")
        arrow = super().parse(rest)
        return (*arrow, _COLOR_OF[color]) if arrow and color in _COLOR_OF else None

    def spell(self, value: Any) -> str | None:
        color = _color_code(value)
        arrow = color and super().spell(value[:2])
        return f"{arrow},{color}" if arrow else None


FORMAT = Format(
    "castle",
    url=UrlFormat(
        "castle",
        Runs(
            "arrow",
            Alphabet(DIGITS[10:], long=LongTokens(f"[0-2](?:{ARROW_TOKENS.pattern})", _parse, _spell)),
        ),
    ),
    file=FileFormat(
        "castle",
        Table(shapes.cells, _Castle("arrow"), blank="0,-1,0", notes=r"^(\.|[0-4],-1,[04])$"),
        lines(),
    ),
    validate=require_arrows,
    repair=drop_arrowless_numbers,
    layers=("arrow",),
)
