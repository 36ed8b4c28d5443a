"""Bonsan. Its files, and its URLs without the flag `c`, have room for walls. With any, it is Heya-Bon."""

import re
from collections.abc import Sequence

from urlcodecs.format import Format
from urlcodecs.puzzlink import UrlFormat, border, number16
from urlcodecs.pzprv3 import FileFormat, cell_numbers, lines, pencil_marks, walls


def _url_sibling(rest: str) -> tuple[str, str] | None:
    if not (found := re.match(r"(?:[abd-z]+/)?([0-9]{1,6})/([0-9]{1,6})/([0-9a-v]+)", rest)):
        return None
    width, height = int(found[1]), int(found[2])
    length = -(-(width - 1) * height // 5) - (-width * (height - 1) // 5)
    return ("heyabon", rest) if found[3][:length].strip("0") else None


def _file_sibling(rows: Sequence[str]) -> str | None:
    height = int(rows[0]) if rows and re.fullmatch(r"\s*[0-9]{1,6}\s*", rows[0]) else 0
    return "heyabon" if any("1" in row for row in rows[2 + 2 * height : 1 + 4 * height]) else None


FORMAT = Format(
    "bonsan",
    url=UrlFormat("bonsan", number16(), edition="c", earlier={"": (border(), number16())}),
    file=FileFormat("bonsan", cell_numbers(), pencil_marks(), walls(), lines()),
    url_sibling=_url_sibling,
    file_sibling=_file_sibling,
    layers=("number",),
)
