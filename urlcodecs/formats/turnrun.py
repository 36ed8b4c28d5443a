"""Turn and Run. A 0 stands for a cross."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import IfAny, UrlFormat, binary, number16
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import Clue, ConfigFlag, FileFormat, cell_numbers
from urlcodecs.pzprv3.answers import lines_with_arrows

_NUMBERS = number16(special={0: ("cross", True)})
_CELLS = cell_numbers(Clue("hole", {"#": True}), Clue("cross", {"0": True}))

FORMAT = Format(
    "turnrun",
    url=UrlFormat("turnrun", _NUMBERS, IfAny("hole", binary("hole")), flags="f", prefix=PZPRXS),
    file=FileFormat("turnrun", ConfigFlag("f"), _CELLS, lines_with_arrows()),
)
