"""KaitoRamma. Its files, and its URLs without the flag `c`, have room for dots, which make another genre."""

import re
from collections.abc import Sequence

from urlcodecs.errors import InputError
from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, inner_vertices, posts
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, division


def _url_with_posts(rest: str) -> tuple[str, str] | None:
    """Its first gap then ends before the last inner vertex has passed."""
    if not (found := re.match(r"(?:v:[^/]*/)?([0-9]{1,6})/([0-9]{1,6})/(\.*)([0-9a-z])", rest)):
        return None
    gap = 36 * len(found[3]) + int(found[4], 36)
    return ("kramman", rest) if gap < (int(found[1]) - 1) * (int(found[2]) - 1) else None


def _file_with_posts(lines: Sequence[str]) -> str | None:
    if not (lines and re.fullmatch("[0-9]{1,6}", lines[0].strip())):
        return None
    height = int(lines[0])
    return "kramman" if any("1" in line for line in lines[2 + height : 3 + 2 * height]) else None


def _refuse_posts(puzzle: Puzzle) -> None:
    if puzzle.clues.get("post"):
        raise InputError("kramma has no dots: a board with dots is kramman")


FORMAT = Format(
    "kramma",
    url=UrlFormat("kramma", circles(), edition="c", earlier={"": (Posts(inner_vertices), circles())}),
    file=FileFormat("kramma", cell_circles(), posts(), division()),
    validate=_refuse_posts,
    url_sibling=_url_with_posts,
    file_sibling=_file_with_posts,
    layers=("circle",),
)
