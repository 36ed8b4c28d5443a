"""Shingoki. A circle is a colour, and a number or `?`."""

from urlcodecs.format import Format
from urlcodecs.formats._tagged_numbers import tagged_numbers
from urlcodecs.puzzlink import NO_HOST, Runs, UrlFormat

COLOURS = ("white", "black", "grey")

FORMAT = Format(
    "shingoki",
    url=UrlFormat("shingoki", Runs("circle", tagged_numbers(COLOURS)), prefix=NO_HOST),
    layers=("circle",),
)
