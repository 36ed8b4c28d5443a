"""Symbols that are drawn with a few straight strokes."""

from collections.abc import Sequence

from cspuz.drawing.figures import Figure
from cspuz.drawing.figures.figure import Text
from cspuz.genre import Glyph

_REACH = 0.3


def stroked(name: str, text: Text, *paths: Sequence[tuple[int, int]]) -> Glyph:
    """Each path lists points whose coordinates are -1, 0 or 1."""
    scaled = [[(_REACH * x, _REACH * y) for x, y in path] for path in paths]
    return Glyph(shape=Figure(name, text, lambda stamp: stamp.pen.lines(scaled, stamp.ink, 0.07)))


LEVEL, UPRIGHT = [(-1, 0), (1, 0)], [(0, -1), (0, 1)]
PLUS = stroked("plus", "+", LEVEL, UPRIGHT)
