"""Ice Walk."""

from urlcodecs.puzzlink.body import PUZZLINK
from urlcodecs.walks import walk_format

FORMAT = walk_format("icewalk", PUZZLINK)
