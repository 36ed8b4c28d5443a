"""Soul Mates. A 0 in a URL is a hole."""

from urlcodecs.format import Format
from urlcodecs.formats._some_numbers import SOME_NUMBERS
from urlcodecs.puzzlink import UrlFormat, number16
from urlcodecs.pzprv3 import Clue, FileFormat, cell_numbers

FORMAT = Format(
    "soulmates",
    url=UrlFormat("soulmates", number16(special={0: ("hole", True)})),
    file=FileFormat("soulmates", cell_numbers(Clue("hole", {"#": True})), SOME_NUMBERS),
    layers=("number", "hole"),
)
