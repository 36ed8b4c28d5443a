"""Vertex Slitherlink."""

from urlcodecs.formats._corner_counts import corner_format

FORMAT = corner_format("vslither")
