"""Wafusuma. The layer "sum" has the circles on edges, `?` when empty."""

from urlcodecs.format import Format
from urlcodecs.formats._edge_numbers import in_file, in_url
from urlcodecs.formats._sized_regions import WrittenSizes
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, division

FORMAT = Format(
    "wafusuma",
    url=UrlFormat("wafusuma", *in_url("sum")),
    file=FileFormat("wafusuma", *in_file("sum"), WrittenSizes(), division(), version=1),
    layers=("sum", "number"),
)
