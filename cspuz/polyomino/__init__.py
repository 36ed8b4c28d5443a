"""Polyominoes: shapes, tilings of a board, and its divisions into congruent parts.

Genres need only the shapes, so the rest, with NumPy, is loaded on first use.
"""

from typing import TYPE_CHECKING

from cspuz.lazy_names import lazy_getattr
from cspuz.vocabulary.shapes import PENTOMINOES, TETROMINOES, Polyomino, polyominoes

if TYPE_CHECKING:
    from cspuz.polyomino.board import Part
    from cspuz.polyomino.division import divide
    from cspuz.polyomino.model import TilingModel
    from cspuz.polyomino.pieces import Piece
    from cspuz.polyomino.results import DivideResult, ShapeCount, TileResult, Tiling
    from cspuz.polyomino.tiling import tile
    from cspuz.polyomino.watch import Progress

__all__ = [
    "PENTOMINOES",
    "TETROMINOES",
    "DivideResult",
    "Part",
    "Piece",
    "Polyomino",
    "Progress",
    "ShapeCount",
    "TileResult",
    "Tiling",
    "TilingModel",
    "divide",
    "polyominoes",
    "tile",
]

_EXPORTS = {
    "board": ("Part",),
    "division": ("divide",),
    "model": ("TilingModel",),
    "pieces": ("Piece",),
    "results": ("DivideResult", "ShapeCount", "TileResult", "Tiling"),
    "tiling": ("tile",),
    "watch": ("Progress",),
}
__getattr__ = lazy_getattr(__name__, _EXPORTS)
