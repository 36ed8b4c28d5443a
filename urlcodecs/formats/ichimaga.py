"""Ichimaga. Its two siblings were once written under this id, with a flag or a word of their own."""

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines
from urlcodecs.pzprv3.clues import Word

_WORDS = {"mag": "ichimagam", "cross": "ichimagax"}

FORMAT = Format(
    "ichimaga",
    url=UrlFormat("ichimaga", number4()),
    file=FileFormat("ichimaga", Word("def"), cell_numbers(), lines()),
    url_sibling=lambda rest: (f"ichimaga{rest[0]}", rest[2:]) if rest.startswith(("m/", "x/")) else None,
    file_sibling=lambda rows: _WORDS.get("".join(rows[2:3]).strip()),
    layers=("number",),
)
