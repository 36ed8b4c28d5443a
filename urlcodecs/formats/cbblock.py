"""Combi Block. The layer "seam" has the edges between its tiles."""

from urlcodecs.format import Format
from urlcodecs.formats._barred_edges import BarredEdges
from urlcodecs.puzzle import Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, slots
from urlcodecs.puzzlink.packed import pack
from urlcodecs.pzprv3 import FileFormat


class _Seams(Piece):
    """A bit for each edge, set where there is no seam."""

    def read(self, body: Body) -> None:
        binary("seam", slots.edges).read(body)
        spelled = body.board.edges[: 5 * body.at]
        body.clues["seam"] = {edge: True for edge in spelled if edge not in body.clues["seam"]}

    def write(self, puzzle: Puzzle) -> str:
        return pack([int(edge not in puzzle["seam"]) for edge in puzzle.board.edges], 2)


FORMAT = Format(
    "cbblock",
    url=UrlFormat("cbblock", _Seams()),
    file=FileFormat("cbblock", BarredEdges("seam", walls=False)),
    layers=("seam",),
)
