"""L-route. Arrows, circles and the `?` cell are symbols."""

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, Table, division, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_CODES: dict[int | str, str] = {
    UNKNOWN: UNKNOWN,
    5: "circle",
    **{int(digit): way for digit, way in ARROW_DIGITS.items()},
}

FORMAT = Format(
    "loute",
    url=UrlFormat("loute", number16(None, special={code: ("symbol", one) for code, one in _CODES.items()})),
    file=FileFormat(
        "loute",
        Table(shapes.cells, Clue("symbol", {"-": UNKNOWN, "5": "circle", "o": "circle", **ARROW_DIGITS})),
        division(),
    ),
    layers=("symbol",),
)
