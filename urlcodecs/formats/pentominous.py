"""Pentominous. The letters F I L N P T U V W X Y Z are the numbers 0 to 11."""

from urlcodecs.formats._lettered_pieces import lettered_format

FORMAT = lettered_format("pentominous", 5, range(12), "pentomino")
