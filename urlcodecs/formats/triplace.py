"""Tri-place."""

from urlcodecs.format import Format
from urlcodecs.formats._run_counts import SHORT_PAIRS, RunCounts
from urlcodecs.formats._split_cells import SumTable
from urlcodecs.puzzlink import UrlFormat
from urlcodecs.pzprv3 import FileFormat, division, pencil_marks

FORMAT = Format(
    "triplace",
    url=UrlFormat("triplace", RunCounts(SHORT_PAIRS)),
    file=FileFormat("triplace", SumTable(), division(), pencil_marks(tokens="[-+]", blank=".")),
    layers=("hole", "across", "down"),
)
