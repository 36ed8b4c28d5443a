"""Yajirushi."""

from urlcodecs.format import Format
from urlcodecs.formats._placed_arrows import placed_arrows
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Table, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_CLUES: dict[int | str, tuple[str, object]] = {
    UNKNOWN: ("hole", True),
    **{int(digit): ("arrow", way) for digit, way in ARROW_DIGITS.items()},
}
_ALPHABET = Alphabet(
    DIGITS[16:], {".": UNKNOWN}, absorbing={n: DIGITS[n:15:5] for n in range(1, 5)}, overshoot=True
)

FORMAT = Format(
    "yajirushi",
    url=UrlFormat("yajirushi", Runs(None, _ALPHABET, special=_CLUES)),
    file=FileFormat(
        "yajirushi",
        Table(shapes.cells, Clue("arrow", ARROW_DIGITS), Clue("hole", {"-": True})),
        placed_arrows(),
    ),
    layers=("arrow", "hole"),
)
