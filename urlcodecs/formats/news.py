"""NEWS. A letter is kept as the direction that it stands for."""

from urlcodecs.format import Format
from urlcodecs.formats._placed_arrows import placed_arrows
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, border
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import AreaRooms, Clue, ConfigFlag, FileFormat, Table, shapes
from urlcodecs.pzprv3.clues import ARROW_DIGITS

_CLUES = Alphabet(DIGITS[5:], {**ARROW_DIGITS, ".": UNKNOWN})

FORMAT = Format(
    "news",
    url=UrlFormat("news", border(), Runs("letter", _CLUES, special={UNKNOWN: ("cross", True)}), flags="n"),
    file=FileFormat(
        "news",
        ConfigFlag("n"),
        AreaRooms(),
        Table(shapes.cells, Clue("letter", ARROW_DIGITS), Clue("cross", {"-": True})),
        placed_arrows("letter", "-"),
    ),
    layers=("wall", "letter", "cross"),
)
