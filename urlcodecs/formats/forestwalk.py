"""Forest Walk."""

from urlcodecs.formats._walks import walk_format
from urlcodecs.puzzlink.body import PZPRXS

FORMAT = walk_format("forestwalk", PZPRXS)
