"""Penpa+ links, which hold a drawing and not a puzzle. `cspuz.penpa` matches a drawing to a genre."""

from urlcodecs.penpa.drawing import Drawing, Mark, Spot
from urlcodecs.penpa.reader import read_link
from urlcodecs.penpa.writer import write_link

__all__ = ["Drawing", "Mark", "Spot", "read_link", "write_link"]
