"""A loop's board of numbers, holes and crosses. A cross is spelled as the number 0."""

from urlcodecs.puzzlink import IfAny, binary, number16
from urlcodecs.pzprv3 import Clue, ConfigFlag, cell_numbers
from urlcodecs.pzprv3.answers import lines_with_arrows

URL_PIECES = number16(special={0: ("cross", True)}), IfAny("hole", binary("hole"))
FILE_SECTIONS = (
    ConfigFlag("f"),
    cell_numbers(Clue("hole", {"#": True}), Clue("cross", {"0": True})),
    lines_with_arrows(),
)
