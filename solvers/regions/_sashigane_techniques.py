"""Sashigane's named techniques: what all the Ls that a clue has left agree on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cspuz.genre import Technique
from cspuz.genre.patterns import Alternatives, Option, fixed_patterns
from urlcodecs import UNKNOWN, Direction, Puzzle
from urlcodecs.geometry import Cell, edge_between

_RULES = ("l-shapes", "circles-at-bends", "arrows-at-ends", "region-size")
ARMS_OF_A_CIRCLE = Technique(
    "arms of a circle",
    "丸から伸びる腕",
    (_RULES[1], _RULES[0], *_RULES[2:]),
    "one arm runs across and one up or down, to make up its number. All the Ls that still fit agree here.",
    "腕は縦と横に1本ずつ、数字に合う長さで伸びます。まだ入るどのL字でも、ここは同じになります。",
    1.5,
)
ARM_OF_AN_ARROW = Technique(
    "arm of an arrow",
    "矢印から伸びる腕",
    (_RULES[2], *_RULES[:2], _RULES[3]),
    "the arm ends at the arrow, and runs the way it points until it bends. All the Ls that still "
    "fit agree here.",
    "腕は矢印を端として、その向きに曲がり角まで伸びます。まだ入るどのL字でも、ここは同じになります。",
    1.25,
)


def _clue_at(puzzle: Puzzle, cell: Cell) -> tuple[str, Cell] | None:
    if cell in puzzle["number"]:
        return "number", cell
    return ("symbol", cell) if puzzle["symbol"].get(cell, UNKNOWN) != UNKNOWN else None


def _joined(cells: Sequence[Cell], clashes: tuple[str, Cell] | None) -> Option:
    return Option({edge_between(a, b): False for a, b in pairwise(cells)}, clashes)


def _arms(puzzle: Puzzle, bend: Cell, way: Direction) -> Iterator[tuple[list[Cell], tuple[str, Cell] | None]]:
    """Each arm from the bend, and last the shortest that runs into a clue, with that clue."""
    ray = puzzle.grid.ray(bend, way)
    for length, cell in enumerate(ray, 1):
        clue = _clue_at(puzzle, cell)
        if clue is None or puzzle["symbol"].get(cell) == way.opposite:
            yield list(ray[:length]), None
            length += 1
        if clue:
            if length <= len(ray):
                yield list(ray[:length]), clue
            return


def _elbows(puzzle: Puzzle, arm: Sequence[Cell], bend: Cell, way: Direction) -> Iterator[Option]:
    """The Ls with this arm, which is listed from its end and lies along `way`."""
    size = puzzle["number"].get(bend)
    for turn in way.sideways:
        for other, clashes in _arms(puzzle, bend, turn):
            cells = [*arm, bend, *other]
            if clashes:
                if not (isinstance(size, int) and 0 < size < len(cells)):
                    yield _joined(cells, clashes)
            elif isinstance(size, int) and 0 < size != len(cells):
                if _clue_at(puzzle, arm[0]):
                    yield _joined(cells, ("number", bend))
            else:
                rim = {edge: True for cell in cells for edge in puzzle.board.edges_of[cell]}
                yield Option(rim | dict(_joined(cells, None).values))


def _of_circle(puzzle: Puzzle, bend: Cell) -> Iterator[Option]:
    for way in (Direction.LEFT, Direction.RIGHT):
        for arm, clashes in _arms(puzzle, bend, way):
            size = puzzle["number"][bend]
            if isinstance(size, int) and 0 < size < len(arm) + 2:
                break
            yield from [_joined([bend, *arm], clashes)] if clashes else _elbows(puzzle, arm[::-1], bend, way)


def _of_arrow(puzzle: Puzzle, end: Cell, way: Direction) -> Iterator[Option]:
    line = [end, *puzzle.grid.ray(end, way)]
    for length, bend in enumerate(line[1:], 1):
        clue = _clue_at(puzzle, bend)
        if not clue or clue[0] == "number":
            yield from _elbows(puzzle, line[:length], bend, way)
            length += 1
        if clue:
            if length < len(line):
                yield _joined(line[: length + 1], clue)
            return


@fixed_patterns
def techniques(puzzle: Puzzle) -> Iterator[Alternatives]:
    for cell, way in puzzle["symbol"].items():
        if way != UNKNOWN:
            options = list(_of_arrow(puzzle, cell, Direction(way)))
            yield Alternatives(ARM_OF_AN_ARROW, "wall", options, [("symbol", cell)])
    for cell in puzzle["number"]:
        yield Alternatives(ARMS_OF_A_CIRCLE, "wall", list(_of_circle(puzzle, cell)), [("number", cell)])
