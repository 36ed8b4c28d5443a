"""The colours of circles, as drawn or as a variant hides them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cspuz.clauses import TRUE
from cspuz.genre import Genre, View
from urlcodecs.geometry import Cell

CIRCLE = "circle"

COLOURS: View[Mapping[Cell, Mapping[str, int]], Mapping[Cell, Sequence[str]]] = View(
    "circle-colours",
    lambda m, puzzle: {cell: {colour: TRUE} for cell, colour in puzzle[CIRCLE].items()},
    lambda puzzle, answer: {cell: [colour] for cell, colour in puzzle[CIRCLE].items()},
)
"""For each circle: a constraint gets the literal of each colour, and a check the colours that it may have."""


def drawn_colours(genre: Genre) -> Sequence[str]:
    """Those that the genre's circles come in; none if it has no circles."""
    layers = [layer for layer in genre.clues if layer.name == CIRCLE]
    return [colour for layer in layers if not callable(layer.values) for colour in layer.values]
