"""Icelom. Under the same id, a URL without the flag `a` or a file with `skipwhite` is Icelom 2."""

import re

from urlcodecs.format import Format
from urlcodecs.formats._icelom import PIECES, file_format
from urlcodecs.gates import default_gates
from urlcodecs.puzzlink import UrlFormat

FORMAT = Format(
    "icelom",
    url=UrlFormat("icelom", *PIECES, default=default_gates, edition="a"),
    file=file_format("icelom", "allwhite"),
    url_sibling=lambda rest: None if re.match("[b-zA-Z]*a", rest) else ("icelom2", rest),
    file_sibling=lambda rows: "icelom2" if "skipwhite" in map(str.strip, rows[4:5]) else None,
    layers=("number", "tint", "gate"),
)
