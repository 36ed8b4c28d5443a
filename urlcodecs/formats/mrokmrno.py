"""Mr. OK and Mr. NO. A "face" is a clue that has no mouth yet."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number10
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.answers import CANDIDATES

SYMBOLS = ("N", "K", "O", "face", "smile", "frown")
MAY_BECOME = {"O": ("O", "smile", "frown"), "face": ("smile", "frown")}
"""The given symbols that a player may draw on."""
_TOKENS = dict(zip("123456", SYMBOLS))


FORMAT = Format(
    "mrokmrno",
    url=UrlFormat(
        "mrokmrno",
        number10(None, special={int(token): ("symbol", symbol) for token, symbol in _TOKENS.items()}),
        prefix=PZPRXS,
    ),
    file=FileFormat(
        "mrokmrno",
        Table(shapes.cells, Clue("symbol", _TOKENS)),
        Table(
            shapes.cells,
            Mark("symbol", {**_TOKENS, "-3": "empty"}),
            notes=rf"^[-+](?=\[|$)|{CANDIDATES}",
            given=lambda puzzle, cell: puzzle["symbol"].get(cell) not in (None, *MAY_BECOME),
        ),
    ),
    layers=("symbol",),
)
