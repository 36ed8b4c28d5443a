"""Boards that are filled with white and black circles."""

from __future__ import annotations

from cspuz.genre import MARKS, AnswerLayer, Place, View, looks
from cspuz.rules.shading import SHADED
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell

__all__ = ["BLACK_CIRCLES", "CIRCLES", "FILL_WITH_CIRCLES"]

CIRCLES = AnswerLayer(
    "circle", Place.CELL, looks.circle, ("white", "black"), None, lambda puzzle: puzzle["circle"]
)
"""A circle in each cell. Clues of "circle" stay."""

BLACK_CIRCLES: View[BoolLayer, set[Cell]] = View(
    SHADED.name,
    lambda m, puzzle: m.values("circle").where("black"),
    lambda puzzle, answer: {cell for cell, colour in answer["circle"].items() if colour == "black"},
)
"""Under the name of the shading, so that rules about shaded cells speak of the black circles."""

FILL_WITH_CIRCLES = MARKS.worded(
    "Put a white or a black circle in every empty cell.", "すべての空きマスに白丸か黒丸を入れます。"
)
