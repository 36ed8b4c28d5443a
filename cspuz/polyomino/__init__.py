"""Polyominoes: shapes, tilings of a board, and its divisions into congruent parts."""

from cspuz.polyomino.shape import PENTOMINOES, TETROMINOES, Polyomino, polyominoes

__all__ = ["PENTOMINOES", "TETROMINOES", "Polyomino", "polyominoes"]
