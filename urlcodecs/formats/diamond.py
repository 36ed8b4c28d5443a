"""Diamond Chain. A diamond stands on the vertex at its centre."""

from urlcodecs.format import Format
from urlcodecs.geometry import Grid
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import UrlFormat, number4
from urlcodecs.puzzlink.body import PZPRXS
from urlcodecs.pzprv3 import FileFormat, Mark, Table, shapes
from urlcodecs.pzprv3.clues import NUMBER


def _inner_vertices(grid: Grid) -> shapes.Rows:
    return [row[1:-1] for row in shapes.vertices(grid)[1:-1]]


class _PencilDots(Table):
    spaced = False

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        return []


FORMAT = Format(
    "diamond",
    url=UrlFormat("diamond", number4(), prefix=PZPRXS),
    file=FileFormat(
        "diamond",
        Table(shapes.cells, NUMBER, notes=r"^\+$"),
        Table(_inner_vertices, Mark("diamond", {"1": True, "2": False}), blank="0"),
        _PencilDots(shapes.points, notes="^[0-9]$"),
    ),
    layers=("number",),
)
