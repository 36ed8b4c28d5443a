"""Numbers on edges and, since version 1 of the file, in cells too: Wafusuma and Topo."""

from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import IfAny, Piece, number16, slots
from urlcodecs.pzprv3 import Clue, Section, Since, Table, cell_numbers, shapes


def in_url(layer: str) -> tuple[Piece, Piece]:
    return number16(layer, slots.edges), IfAny("number", number16())


def in_file(layer: str) -> tuple[Section, Section]:
    return Table(shapes.edges, Clue(layer, {"-2": UNKNOWN}, numbers="")), Since(1, cell_numbers())
