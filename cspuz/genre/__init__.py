"""What a genre is made of. `looks`, `overlays` and `stock` hold ready-made parts."""

from cspuz.genre import looks, overlays, stock
from cspuz.genre.definition import Answer, Genre, Violation
from cspuz.genre.glyph import Glyph
from cspuz.genre.layers import AnswerLayer, ClueLayer, Place, hideable, removable
from cspuz.genre.model import Model
from cspuz.solution import Solution

__all__ = [
    "Answer",
    "AnswerLayer",
    "ClueLayer",
    "Genre",
    "Glyph",
    "Model",
    "Place",
    "Solution",
    "Violation",
    "hideable",
    "looks",
    "overlays",
    "removable",
    "stock",
]
