"""Keeps segments from crossing, at all or at any angle but a right one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import compress, repeat
from math import dist, gcd
from operator import or_

from cspuz.clauses import FALSE, Assignment, Hunch, Thresholds, flags
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Vertex

_SHORT_SEGMENTS_A_POINT = 5
# Lanes of four bytes, whose top bit tells the sign.
_ONE, _SIGN, _HALF = b"\1\0\0\0", 31, 1 << 31
_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Tuning(Thresholds):
    # Clashes among this many of the shortest segments are stated at once, and others as they turn up.
    eager_segments = 1500


def forbid_crossings(line: BoolLayer, *, but_right_angles: bool = False) -> None:
    possible = [ends for ends, literal in line.literals.items() if literal != FALSE]
    segments = sorted(possible, key=lambda ends: dist(*ends))
    literals, formula = [line.literals[ends] for ends in segments], line.solver.formula
    absent = [-literal for literal in literals]
    clashes, eager = _Clashes(segments, but_right_angles), Tuning.eager_segments

    def forbid(one: int, others: int) -> None:
        formula.clauses += zip(repeat(absent[one]), compress(absent, flags(others)))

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
        # A line's three coefficients, each in a lane of one integer, give all offsets of a point in one go.
        lines = [(by - ay, ax - bx, bx * ay - by * ax) for (ay, ax), (by, bx) in segments]
        self._one = int.from_bytes(_ONE * len(lines), "little")
        self._lanes = [_packed(own) - self._one * _HALF for own in zip(*lines)]
        rows = [self._sides(point) for point in self.ending_at]
        self._left, self._right = (b"".join([row[side] for row in rows]) for side in (0, 1))
        """Point by point, a byte for each segment: whether the point is on that side of its line."""
        self.sides = {
            point: (_mask(left), _mask(right)) for point, (left, right) in zip(self.ending_at, rows)
        }

    def _sides(self, point: Vertex) -> tuple[bytes, bytes]:
        (y, x), (per_x, per_y, level), size = point, self._lanes, len(self.segments) * len(_ONE)
        offsets, zero = per_x * x + per_y * y + level, self._one * (_HALF - 1)
        left, right = (
            (zero + signed >> _SIGN & self._one).to_bytes(size, "little")[:: len(_ONE)]
            for signed in (-offsets, offsets)
        )
        return left, right

    def of(self, index: int) -> int:
        """The segments that cross this one as they may not."""
        endings, count = self.ending_at.values(), len(self.segments)
        from_left = reduce(or_, compress(endings, self._left[index::count]), 0)
        from_right = reduce(or_, compress(endings, self._right[index::count]), 0)
        a, b = self.segments[index]
        (a_left, a_right), (b_left, b_right) = self.sides[a], self.sides[b]
        crossing = from_left & from_right & (a_left & b_right | a_right & b_left)
        return crossing and crossing & ~self.heading[_heading(b[1] - a[1], a[0] - b[0])]


def _packed(numbers: Iterable[int]) -> int:
    """Each plus `_HALF`, in a lane of its own."""
    return int.from_bytes(b"".join([(n + _HALF).to_bytes(len(_ONE), "little") for n in numbers]), "little")


def _mask(bits: bytes) -> int:
    return int(bits[::-1].translate(_DIGITS), 2)


def _heading(dy: int, dx: int) -> tuple[int, int]:
    """The same for all parallel segments."""
    steps = gcd(dy, dx)
    steps = -steps if (dy, dx) < (0, 0) else steps
    return dy // steps, dx // steps
