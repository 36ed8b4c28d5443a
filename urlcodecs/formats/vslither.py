"""Vertex Slitherlink."""

from urlcodecs.corner_counts import corner_format

FORMAT = corner_format("vslither")
