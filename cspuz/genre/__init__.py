"""What a genre is made of. `domains`, `looks`, `overlays` and `stock` hold ready-made parts."""

from cspuz.genre import domains, looks, overlays, stock
from cspuz.genre.answers import Answer, View
from cspuz.genre.definition import Genre
from cspuz.genre.facts import puzzle_fact
from cspuz.genre.glyph import Glyph
from cspuz.genre.judging import MARKS
from cspuz.genre.layers import AnswerLayer, ClueLayer, hideable, removable
from cspuz.genre.meanings import Count, Symbol, Trait
from cspuz.genre.model import Model
from cspuz.genre.overlays import Overlay
from cspuz.genre.places import Pairs, Place, Seat
from cspuz.genre.rule import Departure, Rule, Shortcut, Violation
from cspuz.genre.setting import Deduction, Drafting, Recipe, Technique
from cspuz.genre.turns import Turn, keeps_down
from cspuz.solution import Solution

__all__ = [
    "MARKS",
    "Answer",
    "AnswerLayer",
    "ClueLayer",
    "Count",
    "Deduction",
    "Departure",
    "Drafting",
    "Genre",
    "Glyph",
    "Model",
    "Overlay",
    "Pairs",
    "Place",
    "Recipe",
    "Rule",
    "Seat",
    "Shortcut",
    "Solution",
    "Symbol",
    "Technique",
    "Trait",
    "Turn",
    "View",
    "Violation",
    "domains",
    "hideable",
    "keeps_down",
    "looks",
    "overlays",
    "puzzle_fact",
    "removable",
    "stock",
]
