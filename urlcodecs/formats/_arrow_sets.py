"""The layer "arrows". A clue is a tuple of directions, in the order of `DIRECTIONS`, or `?`."""

from urlcodecs.geometry import DIRECTIONS
from urlcodecs.puzzle import UNKNOWN
from urlcodecs.puzzlink import number16
from urlcodecs.pzprv3 import Clue, Table, shapes

ARROW_SETS = {bits: tuple(way for i, way in enumerate(DIRECTIONS) if bits >> i & 1) for bits in range(1, 16)}

URL_ARROWS = number16(
    None, special={code: ("arrows", clue) for code, clue in (*ARROW_SETS.items(), (UNKNOWN, UNKNOWN))}
)
FILE_ARROWS = Table(
    shapes.cells, Clue("arrows", {"-": UNKNOWN, **{str(bits): ways for bits, ways in ARROW_SETS.items()}})
)
