"""Inequality signs between neighbouring cells."""

from collections.abc import Mapping

from cspuz.drawing.figures import Figure, Stamp
from cspuz.genre import ClueLayer, Glyph, Place, puzzle_fact, removable
from cspuz.rules.digits import digit_rule
from solvers.numbers._comparisons import Rising
from urlcodecs import Puzzle
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction, Edge

_TEXTS: dict[str | None, tuple[str, str]] = {
    "left": ("<", "<"),
    "right": (">", ">"),
    "up": ("∧", "^"),
    "down": ("∨", "v"),
}


def _paint_sign(stamp: Stamp) -> None:
    stamp.aimed.lines([[(-0.1, -0.16), (0.1, 0), (-0.1, 0.16)]], stamp.ink, 0.06)


SIGN = Figure("inequality", lambda mark: _TEXTS[mark.glyph.direction], _paint_sign, directions=_TEXTS)


@puzzle_fact
def ordered_pairs(puzzle: Puzzle) -> list[Edge]:
    """For each sign, the cell at its tip and the other."""
    return [(a, b) if way in (LEFT, UP) else (b, a) for (a, b), way in puzzle["sign"].items()]


def true_sign(numbers: Mapping[Cell, int], edge: Edge) -> Direction:
    a, b = edge
    way = RIGHT if a[0] == b[0] else DOWN
    return way if numbers[a] > numbers[b] else way.opposite


INEQUALITY = digit_rule(
    "inequality",
    "An inequality sign points at the smaller of the two numbers beside it.",
    "不等号は、その両側の数字の大小を表します。",
    narrow=lambda pencil, puzzle: [Rising(*pair) for pair in ordered_pairs(puzzle)],
    check=lambda puzzle, answer: [
        (a, b) for a, b in ordered_pairs(puzzle) if answer["number"][a] >= answer["number"][b]
    ],
)
SIGNS = ClueLayer(
    "sign",
    Place.EDGE,
    lambda way: Glyph(shape=SIGN, direction=way),
    lambda puzzle, edge: (LEFT, RIGHT) if edge[0][0] == edge[1][0] else (UP, DOWN),
    removable,
    alone=True,
    name_ja="不等号",
)
