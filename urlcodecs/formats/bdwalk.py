"""Building Walk. An elevator leads "up", "down" or, as `?`, either way."""

from urlcodecs.format import Format
from urlcodecs.formats._start_and_goal import FileEnds, UrlEnds, default_ends
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import Alphabet, LongTokens, Runs, UrlFormat
from urlcodecs.puzzlink.alphabet import DIGITS, WIDE_NUMBERS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, Table, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows

ELEVATORS = ("up", "down", UNKNOWN)

# A floor is written as one more than it is.
_CELLS = Alphabet(
    DIGITS[16:],
    {**dict(zip("01.", ELEVATORS)), **{DIGITS[floor + 1]: floor for floor in range(1, 15)}},
    LongTokens(
        WIDE_NUMBERS.pattern,
        lambda token: code - 1 if (code := WIDE_NUMBERS.parse(token)) > 1 else None,
        lambda floor: WIDE_NUMBERS.spell(floor + 1) if isinstance(floor, int) and floor > 0 else None,
    ),
)
_SPECIAL = {way: ("elevator", way) for way in ELEVATORS}

FORMAT = Format(
    "bdwalk",
    url=UrlFormat(
        "bdwalk", UrlEnds(), Runs("number", _CELLS, special=_SPECIAL), flags="m", default=default_ends
    ),
    file=FileFormat(
        "bdwalk",
        ConfigFlag("m"),
        FileEnds(),
        Table(shapes.cells, Clue("elevator", dict(zip("UD-", ELEVATORS))), Clue("number", numbers="")),
        lines_with_arrows(),
    ),
    layers=("number", "elevator", "symbol"),
)
