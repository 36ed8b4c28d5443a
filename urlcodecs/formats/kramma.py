"""KaitoRamma. Its files, and its URLs without the flag `c`, have room for dots, which make another genre."""

from urlcodecs.catalog import lacking_genre
from urlcodecs.format import Format
from urlcodecs.formats._posts import Posts, inner_vertices, posts
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import UrlFormat, circles
from urlcodecs.pzprv3 import FileFormat, cell_circles, division


def _refuse_posts(puzzle: Puzzle) -> None:
    if puzzle.clues.get("post"):
        raise lacking_genre("kramman")


FORMAT = Format(
    "kramma",
    url=UrlFormat("kramma", circles(), edition="c", earlier={"": (Posts(inner_vertices), circles())}),
    file=FileFormat("kramma", cell_circles(), posts(), division()),
    validate=_refuse_posts,
)
