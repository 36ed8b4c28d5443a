"""Penta Touch."""

from urlcodecs.formats._bank_and_holes import bank_and_holes
from urlcodecs.formats._posts import Posts, inner_vertices, posts

FORMAT = bank_and_holes("pentatouch", "post", Posts(inner_vertices), posts())
