"""Binairo. Under the flag `r`, lines may repeat."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import NO_HOST, UrlFormat, circles

FORMAT = Format(
    "binairo",
    aliases=("takuzu",),
    url=UrlFormat("binairo", circles(), flags="r", prefix=NO_HOST),
    layers=("circle",),
)
