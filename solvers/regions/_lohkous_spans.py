"""The straight spans across a division's regions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from cspuz.clauses import FALSE, TRUE, Guard
from cspuz.expr import BoolExpr
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.territories import lead_home, territories
from cspuz.vocabulary.rooted_groups import RootedGroups, Tuning
from solvers.regions._near_homes import ever_further
from urlcodecs.geometry import Cell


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
            regions = {home: self.region(home, free, *clue) for home, clue in clues.items()}
            territories(division, regions)
            division.formula.guesses.append(partial(ever_further, regions))
        else:
            growing_territories(
                division,
                clues,
                lambda home, claim, unless: self.require_lengths(claim, *clues[home], unless),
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
        elif count == len(lengths) and max(lengths, default=0) == 2:
            # With no span over 2, it turns at every cell, and so is a staircase.
            free = [(y, x) for y, x in free if abs(abs(y - home[0]) - abs(x - home[1])) <= 1]
        room = division.mask([start, *map(division.spot.__getitem__, free)])
        room = self._reach(start, room, min(lengths, default=1) if count <= len(lengths) else 1)
        claim = dict(zip(spots_of(room), division.formula.news(room.bit_count())))
        self.require_lengths(claim, lengths, count)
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
        return division.flood(1 << start, room)

    def require_lengths(
        self, claim: dict[int, int], among: Collection[int], count: int, unless: Guard = ()
    ) -> None:
        """The claim has spans of `count` lengths, these among them. `unless` says that the region goes on."""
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


def growing_territories(
    division: Division, homes: Collection[Cell], rule: Callable[[Cell, dict[int, int], Guard], None]
) -> None:
    """One region for each of many homes, encoded no further from home than the search needs.

    `rule` gets a home, the literals of the spots claimed so far, and a guard for a region that goes beyond.
    """
    wall, spot_of = division.wall, division.spot
    claims: dict[int, dict[int, int]] = {}
    owners: defaultdict[int, dict[int, int]] = defaultdict(dict)
    escapes: dict[int, Guard] = {}

    def record(cell: Cell, region: BoolLayer, complete: BoolExpr) -> None:
        home = spot_of[cell]
        claims[home] = {spot_of[other]: literal for other, literal in region.literals.items()}
        escapes[home] = wall.solver.unless(complete)
        for spot, literal in claims[home].items():
            owners[spot][home] = literal
        rule(cell, claims[home], escapes[home])

    links = [(a, b, joined) for (a, b), joined in zip(wall.literals, ~wall.at(wall.literals))]
    RootedGroups(wall.solver, wall.board, links, homes, record, saturated=True)
    lead_home(division, claims, owners, escapes)
