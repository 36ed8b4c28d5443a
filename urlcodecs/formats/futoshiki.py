"""Futoshiki. A sign is kept as the direction in which its tip points, which is towards the smaller number."""

from urlcodecs.format import Format
from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzlink import NO_HOST, Alphabet, Runs, UrlFormat, number16, slots
from urlcodecs.puzzlink.alphabet import DIGITS

_SIGNS = Runs("sign", Alphabet(DIGITS[10:], dict(zip(DIGITS, DIRECTIONS))), slots.edges)

FORMAT = Format(
    "futoshiki", url=UrlFormat("futoshiki", _SIGNS, number16(), prefix=NO_HOST), layers=("sign", "number")
)
