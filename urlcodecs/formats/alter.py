"""Alternation."""

from urlcodecs.formats._three_shapes import three_shapes

FORMAT = three_shapes("alter")
