"""Straight stretches of a division: the spans across its regions, and the sides along their outlines."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from typing import cast

from cspuz.clauses import FALSE, TRUE, Guard
from cspuz.vocabulary.layers import BoolLayer, Bools
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.territories import growing_territories, territories
from cspuz.vocabulary.rooted_groups import Tuning
from urlcodecs.geometry import Cell, Edge, Grid


class Spans:
    """A span is a row or column of a region's cells, from one wall to the next."""

    def __init__(self, division: Division) -> None:
        self.division = division
        self._known: dict[tuple[int, int], list[tuple[int, int]]] = {}

    def _from(self, start: int, step: int, length: int) -> tuple[int, int]:
        """Whether a span begins at `start` and has just this length, and whether it is longer."""
        formula, sides = self.division.formula, self.division.sides
        known = self._known.get((start, step))
        if known is None:
            known = self._known[start, step] = [(FALSE, sides[start].get(start - step, TRUE))]
        while len(known) <= length:
            last, so_far = start + (len(known) - 1) * step, known[-1][1]
            wall = sides.get(last, {}).get(last + step, TRUE)
            known.append((formula.all_of((so_far, wall)), formula.all_of((so_far, -wall))))
        return known[length]

    def divide(self, clues: Mapping[Cell, tuple[Collection[int], int]]) -> None:
        """Each region holds one clue: the `lengths` and `count` of its spans, as for `region`."""
        division = self.division
        if len(clues) <= Tuning.fully_claimed_groups:
            free = division.spot.keys() - clues
            territories(division, {home: self.region(home, free, *clue) for home, clue in clues.items()})
        else:
            growing_territories(
                division,
                clues,
                lambda home, claim, unless: self._require_lengths(claim, *clues[home], unless),
            )

    def region(self, home: Cell, free: Iterable[Cell], lengths: Collection[int], count: int) -> BoolLayer:
        """A layer for `territories`: `home` and some `free` cells, with spans of just `count` lengths.

        `lengths` are some or all of those.
        """
        division = self.division
        start = division.spot[home]
        if count == len(lengths) == 1:
            # With a single length, the region is a square.
            (top, left), (side,) = home, lengths
            free = [(y, x) for y, x in free if abs(y - top) < side and abs(x - left) < side]
        room = division.mask([start, *map(division.spot.__getitem__, free)])
        room = self._reach(start, room, min(lengths, default=1) if count <= len(lengths) else 1)
        claim = dict(zip(spots_of(room), division.formula.news(room.bit_count())))
        self._require_lengths(claim, lengths, count)
        cells = {divmod(spot, division.stride): literal for spot, literal in claim.items()}
        return BoolLayer(division.wall.solver, division.wall.board, cells)

    def _reach(self, start: int, room: int, shortest: int) -> int:
        """The spots of the room that have space for a span each way, and a path of such spots to `start`."""
        division = self.division
        for step in (1, division.stride):
            starts, covered = room, 0
            shifts = range(0, min(shortest * step, division.length + step), step)
            for shift in shifts:
                starts &= room >> shift
            for shift in shifts:
                covered |= starts << shift
            room = covered
        reached, before = room & 1 << start, 0
        while reached != before:
            before, reached = reached, reached | division.beside(reached) & room
        return reached

    def _require_lengths(
        self, claim: dict[int, int], among: Collection[int], count: int, unless: Guard = ()
    ) -> None:
        """`unless` says that the region goes on beyond the claimed spots."""
        formula = self.division.formula
        clauses = formula.clauses
        open_ended = count > len(among)
        longest = self.division.length if open_ended else max(among, default=0)
        occurs = dict.fromkeys(among, TRUE)
        witnesses = defaultdict(list)
        for step in (1, self.division.stride):
            for start, held in claim.items():
                length, longer = 0, TRUE
                while length < longest and start + length * step in claim:
                    length += 1
                    exact, longer = self._from(start, step, length)
                    if open_ended and length not in occurs:
                        occurs[length] = formula.new()
                    if length not in among:
                        clauses.append((-held, -exact, occurs.get(length, FALSE)))
                    if length in occurs:
                        witness = formula.new()
                        witnesses[length].append(witness)
                        clauses += ((-witness, held), (-witness, exact))
                if length == longest:
                    clauses.append((-held, -longer))
        clauses += [(-literal, *witnesses[length], *unless) for length, literal in occurs.items()]
        formula.at_most(list(occurs.values()), count)
        formula.at_least(list(occurs.values()), count, unless)


def longest_sides(division: Division, allowed: Collection[Edge]) -> dict[Edge, Bools]:
    """The longest straight sides of each region's outline, ties included, use only `allowed` edges.

    Returns, for each of those edges, Booleans of which one can hold just if it lies in such a side.
    """
    formula, spot_of, wall = division.formula, division.spot, division.wall.literals
    clauses = formula.clauses
    lanes = list(_lanes(division))
    top = max([0, *[_longest_run([edge in allowed for edge in edges]) for _, edges in lanes]])
    # at_least[spot][k]: the longest side of the spot's region has k edges or more.
    at_least = {spot: [TRUE, TRUE, *formula.news(max(top - 1, 0)), FALSE, FALSE] for spot in spot_of.values()}
    for ladder in at_least.values():
        clauses += [(-higher, lower) for lower, higher in pairwise(ladder[2 : top + 1])]
    for a, b, between in division.edges:
        if between != TRUE:
            for one, other in zip(at_least[a][2 : top + 1], at_least[b][2:]):
                clauses += ((between, -one, other), (between, one, -other))
    through: dict[Edge, list[int]] = {edge: [] for edge in allowed}
    starting: defaultdict[Cell, list[int]] = defaultdict(list)
    for cells, edges in lanes:
        walls = [wall.get(edge, TRUE) for edge in edges]
        joints = [FALSE, *[wall[pair] for pair in pairwise(cells)]]
        for start, cell in enumerate(cells):
            ladder, broken, clean = at_least[spot_of[cell]], [], True
            for end in range(start, len(cells)):
                if end > start:
                    if joints[end] == TRUE:
                        break
                    broken.append(joints[end])
                if walls[end] != TRUE:
                    broken.append(-walls[end])
                length, clean = end - start + 1, clean and edges[end] in allowed
                needed = ladder[length + (not clean)]
                clauses.append((*broken, needed))
                if needed == FALSE:
                    break
                if clean:
                    side = formula.new()
                    clauses += [(-side, -fault) for fault in (*broken, ladder[length + 1])]
                    starting[cell].append(side)
                    for edge in edges[start : end + 1]:
                        through[edge].append(side)
    division.no_stray_walls()
    division.each_region_holds({cell: Bools(sides) for cell, sides in starting.items()})
    return {edge: Bools(sides) for edge, sides in through.items()}


def _lanes(division: Division) -> Iterator[tuple[list[Cell], list[Edge]]]:
    """Each unbroken row or column of cells, once with its edges on either hand."""
    grid = cast(Grid, division.wall.board)
    for lines, hands in ((grid.rows, (0, 1)), (grid.columns, (2, 3))):
        for line in lines:
            for present, run in groupby(line, division.spot.__contains__):
                if present:
                    cells = list(run)
                    sides = list(zip(*map(grid.sides_of, cells)))
                    for hand in hands:
                        yield cells, list(sides[hand])


def _longest_run(flags: list[bool]) -> int:
    return max([len(list(run)) for flag, run in groupby(flags) if flag], default=0)
