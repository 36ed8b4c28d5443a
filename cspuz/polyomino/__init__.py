"""Polyominoes: shapes, tilings of a board, and its divisions into congruent parts.

Genres need only the shapes, so the rest, with NumPy, is loaded on first use.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cspuz.polyomino.shape import PENTOMINOES, TETROMINOES, Polyomino, polyominoes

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

_MODULES = {
    "DivideResult": "results",
    "Part": "board",
    "Piece": "pieces",
    "Progress": "watch",
    "ShapeCount": "results",
    "TileResult": "results",
    "Tiling": "results",
    "TilingModel": "model",
    "divide": "division",
    "tile": "tiling",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
