"""Kissing Polyominoes."""

from urlcodecs.formats._bank_and_holes import bank_and_holes
from urlcodecs.puzzlink import border
from urlcodecs.pzprv3 import Clue, Table, shapes

FORMAT = bank_and_holes(
    "kissing", "bar", border("bar"), Table(shapes.edges, Clue("bar", {"1": True}), blank="0")
)
