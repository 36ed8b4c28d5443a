"""L-Ring."""

from typing import Any

from urlcodecs.format import Format
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, lines, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_ARROWS: dict[Any, tuple[str, Any]] = {
    UNKNOWN: ("arrow", UNKNOWN),
    **{int(code): ("arrow", way) for code, way in ARROW_DIGITS.items()},
}
_CELLS = Table(shapes.cells, Clue("arrow", {"-": UNKNOWN, **ARROW_DIGITS}))

FORMAT = Format(
    "lring",
    url=UrlFormat("lring", number4(None, special=_ARROWS), flags="f", prefix=PZPRXS),
    file=FileFormat("lring", ConfigFlag("f"), _CELLS, lines()),
    layers=("arrow",),
)
