"""Keeps segments from crossing, at all or at any angle but a right one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist, gcd

from cspuz.clauses import FALSE, Assignment, Hunch, Thresholds
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Vertex

_SHORT_SEGMENTS_A_POINT = 5


class Tuning(Thresholds):
    # Clashes among this many of the shortest segments are stated at once, and others as they turn up.
    eager_segments = 1500


def forbid_crossings(line: BoolLayer, *, but_right_angles: bool = False) -> None:
    possible = [ends for ends, literal in line.literals.items() if literal != FALSE]
    segments = sorted(possible, key=lambda ends: dist(*ends))
    literals, formula = [line.literals[ends] for ends in segments], line.solver.formula
    clashes, eager = _Clashes(segments, but_right_angles), Tuning.eager_segments

    def forbid(one: int, others: int) -> None:
        absent = -literals[one]
        formula.clauses += [(absent, -literals[other]) for other in _members(others)]

    def forbid_those_drawn(true: Assignment) -> None:
        drawn = [index for index, literal in enumerate(literals) if literal in true]
        mask = sum(1 << index for index in drawn)
        for index in drawn:
            if index >= eager and (others := clashes.of(index)) & mask:
                forbid(index, others)

    for index in range(min(eager, len(segments))):
        forbid(index, clashes.of(index) & (1 << index) - 1)
    if len(segments) > eager:
        formula.rules.append(forbid_those_drawn)
        # Among so many, answers abound, and short segments seldom cross.
        only_short = formula.new()
        longer = literals[_SHORT_SEGMENTS_A_POINT * len(clashes.ending_at) :]
        formula.clauses += [(-only_short, -literal) for literal in longer]
        formula.hunches.append(Hunch(only_short))


class _Clashes:
    """Sets of segments are bit masks, which spares a test of every pair."""

    def __init__(self, segments: Sequence[tuple[Vertex, Vertex]], but_right_angles: bool = True) -> None:
        self.segments = segments
        self.ending_at: dict[Vertex, int] = defaultdict(int)
        self.heading: dict[tuple[int, int], int] = defaultdict(int)
        for index, (a, b) in enumerate(segments):
            self.ending_at[a] |= 1 << index
            self.ending_at[b] |= 1 << index
            if but_right_angles:
                self.heading[_heading(b[0] - a[0], b[1] - a[1])] |= 1 << index
        self.lines = [(by - ay, bx - ax, by * ax - bx * ay) for (ay, ax), (by, bx) in segments]
        self.sides = {point: self._sides(point) for point in self.ending_at}

    def _sides(self, point: Vertex) -> tuple[int, int]:
        """The segments whose lines have the point on one side, and those that have it on the other."""
        y, x = point
        offsets = [dy * x - dx * y - level for dy, dx, level in reversed(self.lines)]
        left = "".join(["01"[offset < 0] for offset in offsets])
        right = "".join(["01"[offset > 0] for offset in offsets])
        return int(left, 2), int(right, 2)

    def of(self, index: int) -> int:
        """The segments that cross this one as they may not."""
        dy, dx, level = self.lines[index]
        from_left = from_right = 0
        for (y, x), ending in self.ending_at.items():
            if (offset := dy * x - dx * y - level) < 0:
                from_left |= ending
            elif offset > 0:
                from_right |= ending
        (a_left, a_right), (b_left, b_right) = (self.sides[end] for end in self.segments[index])
        between_its_ends = a_left & b_right | a_right & b_left
        return from_left & from_right & between_its_ends & ~self.heading[_heading(dx, -dy)]


def _heading(dy: int, dx: int) -> tuple[int, int]:
    """The same for all parallel segments."""
    steps = gcd(dy, dx)
    return max((dy // steps, dx // steps), (-dy // steps, -dx // steps))


def _members(mask: int) -> Iterator[int]:
    return (index for index, bit in enumerate(bin(mask)[:1:-1]) if bit == "1")
