"""Ice Walk."""

from urlcodecs.formats._walks import walk_format
from urlcodecs.puzzlink.body import PUZZLINK

FORMAT = walk_format("icewalk", PUZZLINK)
