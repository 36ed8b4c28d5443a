"""Circuit Walk."""

from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.walks import walk_format

FORMAT = walk_format("circuitwalk", PZPRXS)
