"""What a glyph's shape and fill stand for, each with its text and its picture. A genre can define its own."""

from cspuz.drawing.figures.catalog import figure_named
from cspuz.drawing.figures.figure import Figure, Fill, Line, Mark, Ruling, Stamp
from cspuz.drawing.shapes import Pen

__all__ = ["Figure", "Fill", "Line", "Mark", "Pen", "Ruling", "Stamp", "figure_named"]
