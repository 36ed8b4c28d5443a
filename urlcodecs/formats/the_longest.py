"""The Longest: given walls, the frame included."""

from urlcodecs.format import Format
from urlcodecs.formats._frame import frame
from urlcodecs.kudamono import KudamonoFormat, Walls
from urlcodecs.puzzle import Marks, Puzzle
from urlcodecs.puzzlink import Body, Piece, UrlFormat, binary, slots
from urlcodecs.pzprv3 import Clue, FileFormat, Mark, Sheet, shapes
from urlcodecs.pzprv3.answers import EdgeMarks


class _GivenWalls(Piece):
    """One string of bits for the inner edges and the frame. An empty frame is left out."""

    inner = binary("wall", slots.edges)
    framed = binary("wall", lambda grid, clues: [*grid.edges, *frame(grid)])

    def read(self, body: Body) -> None:
        self.inner.read(body)
        # The last character of the inner edges may already hold bits of the frame.
        padding = -len(body.grid.edges) % 5
        if self.framed.opens(body) or (body.at and int(body.text[body.at - 1], 32) % 2**padding):
            body.at, body.spilled = 0, False
            self.framed.read(body)
        else:
            body.may_go_on = True

    def write(self, puzzle: Puzzle) -> str:
        on_frame = any(edge in puzzle["wall"] for edge in frame(puzzle.grid))
        return (self.framed if on_frame else self.inner).write(puzzle)


class _Sides(EdgeMarks):
    """The frame is no part of our answer, but puzz.link wants it drawn."""

    def read(self, sheet: Sheet) -> None:
        super().read(sheet)
        for edge in frame(sheet.grid):
            sheet.marks["wall"].pop(edge, None)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        if "wall" in marks:
            marks = {"wall": {**marks["wall"], **dict.fromkeys(frame(puzzle.grid), True)}}
        return super().write(puzzle, marks)


FORMAT = Format(
    "the-longest",
    url=UrlFormat("longest", _GivenWalls()),
    file=FileFormat(
        "longest",
        _Sides(shapes.sides, Clue("wall", {"1": True}), Mark("wall", {"2": True, "-1": False}), blank="0"),
    ),
    kudamono=KudamonoFormat("the-longest", Walls(frame=True)),
    layers=("wall",),
)
