"""Coral."""

from urlcodecs.formats._line_lists import line_lists

FORMAT = line_lists("coral")
