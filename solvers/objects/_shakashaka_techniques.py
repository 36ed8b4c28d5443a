"""Shakashaka's named techniques."""

from collections.abc import Iterator
from itertools import product

from cspuz.genre import Deduction, Technique
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks

SLOPE_TURNS = Technique(
    "slope turns",
    "斜辺の折れ曲がり",
    ("white-rectangles",),
    "a tilted side must go on or turn at a right angle, and at this end it cannot go on.",
    "斜めの辺は直進するか直角に曲がりますが、この端では直進できません。",
)
SLOPE_GOES_ON = Technique(
    "slope goes on",
    "斜辺の延長",
    ("white-rectangles",),
    "a tilted side must go on or turn at a right angle, and at this end it cannot turn.",
    "斜めの辺は直進するか直角に曲がりますが、この端では曲がれません。",
)
TRIANGLES_AT_NUMBER = Technique(
    "triangles at a number",
    "数字の周りの三角形",
    ("count-beside", "white-rectangles"),
    "a triangle must turn a black side to every wall that it touches. All ways to give the number "
    "its triangles agree here.",
    "三角形は、接する壁に黒い辺を向けます。この数字を満たすどの置き方でも、ここは同じになります。",
    1.5,
)
NO_ROOM = Technique(
    "no room for a triangle",
    "三角形の入らないマス",
    ("white-rectangles",),
    "any triangle there would make a sharp white corner against a wall.",
    "どの向きの三角形も、壁との間に白い鋭角を作ってしまいます。",
)

# From the black corner towards the white one.
_OPEN = {"nw": (1, 1), "ne": (1, -1), "sw": (-1, 1), "se": (-1, -1)}
_CORNER = {way: corner for corner, way in _OPEN.items()}

Mark = tuple[Cell, str]


def _ends(cell: Cell, corner: str) -> list[tuple[Mark, Mark]]:
    """At each end of the slope, the triangle with which it turns and the one with which it goes on."""
    (y, x), (dy, dx) = cell, _OPEN[corner]
    return [
        (((y, x + dx), _CORNER[dy, -dx]), ((y - dy, x + dx), corner)),
        (((y + dy, x), _CORNER[-dy, dx]), ((y + dy, x - dx), corner)),
    ]


def _is_white(puzzle: Puzzle, cell: Cell) -> bool:
    return cell in puzzle.board and cell not in puzzle["number"]


def _values(puzzle: Puzzle, cell: Cell) -> list[str]:
    fitting = [c for c in _OPEN if all(_is_white(puzzle, turn[0]) for turn, _ in _ends(cell, c))]
    return ["empty", *fitting]


def _patterns(puzzle: Puzzle) -> Iterator[Deduction | Alternatives]:
    for cell in puzzle.board.cells:
        if _is_white(puzzle, cell) and len(_values(puzzle, cell)) == 1:
            yield NO_ROOM.gives({"triangle": {cell: "empty"}})
    for cell, count in puzzle["number"].items():
        if isinstance(count, int) and count:
            beside = [other for other in puzzle.board.neighbors[cell] if _is_white(puzzle, other)]
            options = [
                Option(dict(zip(beside, values)))
                for values in product(*[_values(puzzle, other) for other in beside])
                if len(values) - values.count("empty") == count
            ]
            yield Alternatives(TRIANGLES_AT_NUMBER, "triangle", options, [("number", cell)])


_fixed = fixed_patterns(_patterns)


def techniques(puzzle: Puzzle, marks: Marks) -> Iterator[Deduction]:
    known = marks.get("triangle", {})
    for cell, corner in known.items():
        for turn, onward in _ends(cell, corner) if corner in _OPEN else ():
            for technique, (place, value), (other, its) in (
                (SLOPE_TURNS, turn, onward),
                (SLOPE_GOES_ON, onward, turn),
            ):
                if place not in known and (known.get(other, its) != its or not _is_white(puzzle, other)):
                    using = {cell: corner} | ({other: known[other]} if other in known else {})
                    yield technique.gives({"triangle": {place: value}}, using={"triangle": using})
    yield from _fixed(puzzle, marks)
