"""What a genre is made of. `domains`, `looks`, `overlays` and `stock` hold ready-made parts."""

from cspuz.genre import domains, looks, overlays, stock
from cspuz.genre.definition import Answer, Genre, Violation
from cspuz.genre.glyph import Glyph
from cspuz.genre.layers import AnswerLayer, ClueLayer, hideable, removable
from cspuz.genre.model import Model
from cspuz.genre.overlays import Overlay
from cspuz.genre.places import Pairs, Place, Seat
from cspuz.genre.setting import Deduction, Recipe
from cspuz.genre.turns import Turn
from cspuz.solution import Solution

__all__ = [
    "Answer",
    "AnswerLayer",
    "ClueLayer",
    "Deduction",
    "Genre",
    "Glyph",
    "Model",
    "Overlay",
    "Pairs",
    "Place",
    "Recipe",
    "Seat",
    "Solution",
    "Turn",
    "Violation",
    "domains",
    "hideable",
    "looks",
    "overlays",
    "removable",
    "stock",
]
