"""Tetrominous. The letters I L O S T are the numbers 0 to 4."""

from urlcodecs.formats._lettered_pieces import lettered_format
from urlcodecs.puzzle import UNKNOWN

FORMAT = lettered_format("tetrominous", 4, (*range(5), UNKNOWN), "tetromino")
