"""Taj Mahal. Circles stand on points in doubled coordinates. A file also names the circle of each side."""

from urlcodecs.format import Format
from urlcodecs.geometry import Vertex
from urlcodecs.puzzle import UNKNOWN, Marks, Puzzle
from urlcodecs.puzzlink import Alphabet, Runs, UrlFormat, slots
from urlcodecs.puzzlink.alphabet import DIGITS
from urlcodecs.pzprv3 import Clue, FileFormat, Sheet, Table, shapes
from urlcodecs.pzprv3.segments import Segments

Point = tuple[int, int]
Side = tuple[Vertex, Vertex]

_NUMBERS = {str(number): number for number in range(1, 9)}


def corners_round(centre: Point, corner: Vertex) -> list[Vertex]:
    """The square with this centre and this corner."""
    (y, x), dy, dx = centre, 2 * corner[0] - centre[0], 2 * corner[1] - centre[1]
    return [
        ((y + down) // 2, (x + right) // 2) for down, right in ((dy, dx), (dx, -dy), (-dy, -dx), (-dx, dy))
    ]


def sides_between(corners: list[Vertex]) -> list[Side]:
    return [(min(ends), max(ends)) for ends in zip(corners, corners[1:] + corners[:1])]


def _centres(side: Side) -> list[Point]:
    (ay, ax), (by, bx) = side
    return [(ay + by + sign * (bx - ax), ax + bx - sign * (by - ay)) for sign in (1, -1)]


class _Circles(Table):
    spaced = False


class _Sides(Segments):
    def _read_segment(self, sheet: Sheet) -> None:
        words = sheet.peek().split()
        if len(words) == 6 and all(map(str.isdecimal, words[4:])):
            sheet.lines[sheet.at] = " ".join(words[:4])
        super()._read_segment(sheet)

    def write(self, puzzle: Puzzle, marks: Marks) -> list[str]:
        drawn, rows = {side for side, value in marks.get("line", {}).items() if value}, []
        for side in sorted(drawn):
            circles = [centre for centre in _centres(side) if centre in puzzle["number"]]
            whole = [at for at in circles if drawn.issuperset(sides_between(corners_round(at, side[0])))]
            # puzz.link's geometry counts on the left end coming first.
            ends = " ".join(f"{2 * x} {2 * y}" for x, y in sorted((x, y) for y, x in side))
            rows += [f"{ends} {x} {y}" for y, x in whole or circles[:1]] or [ends]
        return [str(len(rows)), *rows]


FORMAT = Format(
    "tajmahal",
    url=UrlFormat(
        "tajmahal", Runs("number", Alphabet(DIGITS[10:], {"0": UNKNOWN, **_NUMBERS}), slots.points)
    ),
    file=FileFormat(
        "tajmahal", _Circles(shapes.points, Clue("number", {"-": UNKNOWN, **_NUMBERS})), _Sides()
    ),
    layers=("number",),
)
