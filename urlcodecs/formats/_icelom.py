"""What Icelom and Icelom 2 share."""

from urlcodecs.formats._tinted import TintedCells
from urlcodecs.gates import FileGates, UrlGates
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import binary, number16
from urlcodecs.pzprv3 import Clue, FileFormat, shapes
from urlcodecs.pzprv3.answers import lines_with_arrows
from urlcodecs.pzprv3.clues import Word

PIECES = binary("tint"), number16(), UrlGates()


def file_format(name: str, word: str) -> FileFormat:
    cells = TintedCells(shapes.cells, Clue("number", {"?": UNKNOWN}, numbers=""))
    return FileFormat(name, FileGates(), Word(word), cells, lines_with_arrows(shapes.sides))
