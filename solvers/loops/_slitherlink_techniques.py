"""Slitherlink's named patterns."""

from collections.abc import Iterator

from cspuz.genre import Deduction, Technique
from cspuz.genre.patterns import Bearing, bearings, fixed_patterns, of_edges
from urlcodecs import UNKNOWN, Puzzle
from urlcodecs.geometry import Cell, Edge, Grid

_RULES = ("side-counts", "single-loop")
ADJACENT_THREES = Technique(
    "adjacent 3s",
    "隣り合う3",
    _RULES,
    "the loop has to wind between them like an S, so it uses both far sides and cannot leave along "
    "the middle.",
    "線は2つの3の間をS字に通るので、両端の辺を必ず使い、間の辺の延長には出られません。",
    1.5,
)
ADJACENT_THREES_MIDDLE = Technique(
    "adjacent 3s",
    "隣り合う3",
    _RULES,
    "a ring round just the two would leave the other number wrong, so the loop winds between them like "
    "an S, along all three parallel sides.",
    "2つの3だけを囲む輪ではもう1つの数字が合わないので、線は平行な3本の辺をS字に通ります。",
    1.5,
)
DIAGONAL_THREES = Technique(
    "diagonal 3s",
    "斜めの3",
    _RULES,
    "if either lacked a far side, it would take both lines at the shared corner and leave the other "
    "only two.",
    "一方の外側の辺が欠けると、共有する角の線を2本とも使い、もう一方は2辺しか引けません。",
    1.5,
)
THREE_BESIDE_ZERO = Technique(
    "3 beside a 0",
    "0の隣の3",
    _RULES,
    "the 3 needs its other three sides, and both ends then turn away from the 0.",
    "3は残りの3辺を使い、その両端は0を避けて外へ曲がります。",
)
THREE_IN_CORNER = Technique(
    "3 in a corner",
    "角の3",
    _RULES,
    "no line can leave at that corner, so its two sides go together, and a 3 cannot lack both.",
    "その角から線は外へ出られないので2辺は一緒に決まり、3は両方を欠かせません。",
    1.5,
)
ONE_IN_CORNER = Technique(
    "1 in a corner",
    "角の1",
    _RULES,
    "no line can leave at that corner, so its two sides go together, and a 1 cannot have both.",
    "その角から線は外へ出られないので2辺は一緒に決まり、1は両方を使えません。",
    1.5,
)
TWO_IN_CORNER = Technique(
    "2 in a corner",
    "角の2",
    _RULES,
    "the loop passes on one side of the 2 or on the other, and either way goes on along the frame.",
    "線は2の外側か内側を回り、どちらでも外枠に沿って進みます。",
    2,
)
LINE_INTO_THREE = Technique(
    "line into a 3",
    "3に向かう線",
    _RULES,
    "the line that arrives can go on along only one of the two near sides, so the 3 needs both far ones.",
    "角に来た線は手前の2辺の一方にしか進めないので、3は奥の2辺を必ず使います。",
    2,
)
LINE_INTO_ONE = Technique(
    "line into a 1",
    "1に向かう線",
    _RULES,
    "the line that arrives must go on along a near side, which is all that the 1 allows.",
    "角に来た線は手前の辺に進むしかなく、1はそれで満たされます。",
    2,
)


def _near(at: Bearing) -> list[Edge]:
    """The sides at the corner ahead and aside."""
    return [at.edge((0, 0), (1, 0)), at.edge((0, 0), (0, 1))]


def _far(at: Bearing) -> list[Edge]:
    return [at.edge((0, 0), (-1, 0)), at.edge((0, 0), (0, -1))]


def _against_a_ring(puzzle: Puzzle, a: Cell, b: Cell) -> Cell | None:
    """The nearest number that a loop round just these two cells would get wrong."""
    ring = set(Grid.sides_of(a)) ^ set(Grid.sides_of(b))
    wrong = [
        cell
        for cell, count in puzzle["number"].items()
        if count != UNKNOWN and count != len(ring.intersection(Grid.sides_of(cell)))
    ]
    return min(wrong, key=lambda cell: abs(cell[0] - a[0]) + abs(cell[1] - a[1]), default=None)


def _pairs(puzzle: Puzzle, at: Bearing, sides: set[Edge]) -> Iterator[Deduction]:
    numbers, cell, ahead, across = puzzle["number"], at.origin, at.cell(1), at.cell(1, 1)
    both = [("number", cell), ("number", ahead)]
    middle, onward = at.edge((0, 0), (1, 0)), [at.edge((0, side), (1, side)) for side in (-1, 1)]
    if numbers.get(ahead) == 3 and cell < ahead:
        lines = {at.edge((-1, 0), (0, 0)): True, at.edge((1, 0), (2, 0)): True} | dict.fromkeys(onward, False)
        if witness := _against_a_ring(puzzle, cell, ahead):
            yield from of_edges(
                ADJACENT_THREES_MIDDLE, sides, lines | {middle: True}, [*both, ("number", witness)]
            )
        else:
            yield from of_edges(ADJACENT_THREES, sides, lines, both)
    if numbers.get(ahead) == 0:
        lines = {side: True for side in (*Grid.sides_of(cell), *onward) if side != middle}
        yield from of_edges(THREE_BESIDE_ZERO, sides, lines, both)
    if numbers.get(across) == 3 and cell < across:
        lines = dict.fromkeys([*_far(at), at.edge((1, 1), (2, 1)), at.edge((1, 1), (1, 2))], True)
        yield from of_edges(DIAGONAL_THREES, sides, lines, [("number", cell), ("number", across)])


def _patterns(puzzle: Puzzle) -> Iterator[Deduction]:
    sides = set(puzzle.grid.sides)
    for cell, count in puzzle["number"].items():
        clue = [("number", cell)]
        for at in bearings(cell):
            way_in, way_out = at.edge((1, 0), (1, 1)), at.edge((0, 1), (1, 1))
            shut = {way_in: False, way_out: False}
            if count == 3:
                yield from _pairs(puzzle, at, sides)
                yield from of_edges(THREE_IN_CORNER, sides, dict.fromkeys(_near(at), True), clue, shut)
                lines = dict.fromkeys(_far(at), True) | {way_out: False}
                yield from of_edges(LINE_INTO_THREE, sides, lines, clue, {way_in: True})
            elif count == 1:
                yield from of_edges(ONE_IN_CORNER, sides, dict.fromkeys(_near(at), False), clue, shut)
                crosses = dict.fromkeys(_far(at), False)
                yield from of_edges(LINE_INTO_ONE, sides, crosses, clue, shut | {way_in: True})
            elif count == 2 and sides.isdisjoint(shut):
                along = [at.edge((-1, 0), (-1, 1)), at.edge((0, -1), (1, -1))]
                yield from of_edges(TWO_IN_CORNER, sides, dict.fromkeys(along, True), clue)


techniques = fixed_patterns(_patterns)
