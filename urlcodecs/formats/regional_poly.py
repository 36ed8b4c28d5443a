"""Regional Polyominoes."""

from urlcodecs.formats._bank_and_holes import bank_and_holes
from urlcodecs.puzzlink import border
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import walls

FORMAT = bank_and_holes("regional-poly", "wall", border(), walls(), PZPRXS)
