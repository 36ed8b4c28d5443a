"""One connected group of cells in each room."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE, Assignment, Connected, Formula, Thresholds, add_cut
from cspuz.vocabulary.connectivity import connected, lattice_of
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import UNKNOWN, Layer


class Tuning(Thresholds):
    # A room of up to this many cells gets a size for its island even where no rule asks for one.
    measured_room_cells = 8


class Islands:
    """The true cells of each room hang together, and never meet across a wall.

    A number on any cell of a room is the size of its island. Any other room has a size from 1 up, or
    with `allow_empty` from 0. Unless they are `measured`, as `neighbors_differ` needs, the islands of such
    rooms get no size if the rooms are large, since the general cuts join them far sooner.
    """

    def __init__(
        self,
        cells: BoolLayer,
        walls: Collection[Edge],
        numbers: Layer,
        *,
        allow_empty: bool = False,
        measured: bool = True,
        rooms: Sequence[Sequence[Cell]] = (),
    ) -> None:
        """`rooms` saves finding them from the walls."""
        self.formula = formula = cells.solver.formula
        self._cells, self._walls = cells, walls
        self._rooms = rooms or cells.board.rooms(walls)
        self._room_of = {cell: index for index, room in enumerate(self._rooms) for cell in room}
        self._lattice = lattice_of(cells)
        self._areas: dict[int, int] = {}
        self._measured = measured
        self._unmeasured: set[int] = set()
        literals = cells.literals
        formula.clauses += [(-literals[a], -literals[b]) for a, b in walls]
        self._above = [self._count(room, numbers, allow_empty) for room in self._rooms]
        """For each room and each size from 0 to its largest, whether the island is larger than that."""
        self._forbid_strays()
        formula.rules.append(self._join)

    def neighbors_differ(self) -> None:
        """Islands of rooms that share a wall differ in size, unless they are empty."""
        room_of, clauses = self._room_of, self.formula.clauses
        other_than = [
            {size: (-low, high) for size, (low, high) in enumerate(pairwise(above), 1) if low != high}
            for above in self._above
        ]
        sides = [(room_of[a], room_of[b]) for a, b in self._walls]
        for a, b in {(a, b) if a < b else (b, a) for a, b in sides}:
            if a != b:
                first, second = other_than[a], other_than[b]
                clauses += [own + second[size] for size, own in first.items() if size in second]

    def form_one_chain(self) -> None:
        """The islands hang together by corners. A cut between rooms says more than one between cells."""
        formula, literals, room_of = self.formula, self._cells.literals, self._room_of
        meetings = defaultdict(list)
        for nw, ne, sw, se in self._cells.board.junctions:
            for a, b in ((nw, se), (ne, sw)):
                if (one := room_of[a]) != (other := room_of[b]):
                    meetings[(one, other) if one < other else (other, one)].append((literals[a], literals[b]))
        used = [above[0] for above in self._above]
        links = [
            (*pair, _any_pair(formula, ways))
            for pair, ways in meetings.items()
            if FALSE not in (used[pair[0]], used[pair[1]])
        ]
        if used.count(TRUE) > 1:
            touching = [[-literal] for literal in used]
            for one, other, link in links:
                touching[one].append(link)
                touching[other].append(link)
            formula.clauses += touching
        formula.wholes.append(Connected(used, links))

    def _count(self, room: Sequence[Cell], numbers: Layer, allow_empty: bool) -> list[int]:
        formula, literals = self.formula, list(map(self._cells.literals.__getitem__, room))
        sizes = [numbers[cell] for cell in room if cell in numbers and numbers[cell] != UNKNOWN]
        for size in sizes:
            formula.exactly(literals, size)
        if sizes:
            return [TRUE] * min(sizes[0], len(room)) + [FALSE]
        if not self._measured and len(room) > Tuning.measured_room_cells:
            self._unmeasured.add(self._room_of[room[0]])
            connected(self._cells.only(room))
            used = formula.any_of(literals)
            if not allow_empty:
                formula.clauses.append((used,))
            return [used if allow_empty else TRUE]
        used = formula.new() if allow_empty else TRUE
        above = [used, *formula.news(len(room) - 1)]
        formula.clauses += [(low, -high) for low, high in pairwise(above) if low != TRUE]
        formula.clauses.append([-used, *literals])
        formula.exactly([*literals, *[-literal for literal in above]], len(room))
        return [*above, FALSE]

    def _forbid_strays(self) -> None:
        """Each cell of an island of two or more has another beside it, with no wall between."""
        table, stride = self._lattice.literals, self._lattice.stride
        up, left, right, down = (
            [FALSE] * stride + table,
            [FALSE, *table],
            table[1:],
            table[stride:] + [FALSE] * stride,
        )
        for (y, x), (other_y, _) in self._walls:
            point = y * stride + x
            if y == other_y:
                right[point] = left[point + 1] = FALSE
            else:
                down[point] = up[point + stride] = FALSE
        self.formula.clauses += [
            (-above[1], -table[point], up[point], left[point], right[point], down[point])
            for room, above in zip(self._rooms, self._above)
            if len(above) > 2 and len(room) > 2
            for point in [y * stride + x for y, x in room]
        ]

    def _join(self, true: Assignment) -> None:
        lattice, formula = self._lattice, self.formula
        parts_in: dict[int, list[int]] = {}
        for part in lattice.parts(lattice.where(true)):
            parts_in.setdefault(self._room_of[divmod(part.bit_length() - 1, lattice.stride)], []).append(part)
        for index, parts in parts_in.items():
            if len(parts) > 1 and index not in self._unmeasured:
                if index not in self._areas:
                    self._areas[index] = lattice.mask(self._rooms[index])
                for part in parts:
                    rim = lattice.at(lattice.grow(part) & self._areas[index] ^ part)
                    add_cut(formula, lattice.at(part), [-self._above[index][part.bit_count()], *rim])


def _any_pair(formula: Formula, pairs: list[tuple[int, int]]) -> int:
    """A literal that is true just if both literals of some pair are."""
    result = formula.new()
    witnesses = formula.news(len(pairs)) if pairs[1:] else [result]
    for witness, (a, b) in zip(witnesses, pairs):
        formula.clauses += ((-witness, a), (-witness, b), (result, -a, -b))
    if pairs[1:]:
        formula.clauses.append((-result, *witnesses))
    return result
