"""The routes of paths between pairs: on which side each passes each end, and not through which cells.

All that is said here holds of every solution in which no path touches itself, whether or not it fills the
board. Little else meets it, and free cells, which make the grid hard, do not show at all. The proof:

1. Pull the paths taut round the ends. They stay disjoint and pass each end on the same side, and each crosses
   every straight cut between ends or posts in the wall as seldom as any path with its route can.
2. A cut of n king's steps can be bent, without passing an end, to run by n - 1 cells. A path crosses that at
   most once for each run of those cells that it uses. So n - 1 bounds all crossings, and a path that crosses
   twice needs two cells that are not neighbours.
3. In a triangle of cuts, a taut path never leaves by the side where it came in. It goes round a corner, or
   from its end across the far side, or is itself a side.

An end is *under* a path if the path crosses the ray up from it an odd number of times. Rays lean a hair to
the left, so that none meets an end.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product

from cspuz.clauses import FALSE, Formula, Thresholds, require_parting
from solvers.lines._triangulation import Cut, Triangulation, cut_between, king_steps, on_the_way, turn
from urlcodecs.geometry import Cell, Edge, Grid

Pair = tuple[Cell, Cell]
"""The ends of a path, in reading order."""


class Tuning(Thresholds):
    # Cuts across the triangulation count their crossings too, if they have no more room than this.
    widest_chord = 6


def _leftmost_first(post: Cell) -> tuple[int, int]:
    return post[1], -post[0]


def _flipped(literal: int, times: int) -> int:
    return -literal if times % 2 else literal


def _others(pairs: Sequence[Pair], own: Pair) -> Iterator[Cell]:
    return (end for pair in pairs if pair != own for end in pair)


class Routes:
    def __init__(self, grid: Grid, pairs: Sequence[Pair]) -> None:
        self.formula = formula = Formula()
        formula.light = True
        self._pairs, self._pair_at = pairs, {end: pair for pair in pairs for end in pair}
        self._mesh = mesh = Triangulation(grid, self._pair_at)
        self._differ = cache(formula.differ)
        self._under = {(pair, end): formula.new() for pair in pairs for end in _others(pairs, pair)}
        self.keys = list(self._under.values())
        """Whether each end is under each other pair's path, in the order of `ends_under`."""
        for pair, post in product(pairs, mesh.posts - self._pair_at.keys()):
            passed = sum(_leftmost_first(end) < _leftmost_first(post) for end in pair)
            self._under[pair, post] = _flipped(FALSE, passed if post[0] == grid.height else 0)
        self._never_cross()
        self._crossings = self._count_crossings()
        self._leaves = self._leave_ends()
        for side, apexes in mesh.apexes.items():
            for apex in apexes:
                self._pass_through(apex, side)
        self._limit_chords()
        self._keep_order()

    def _odd(self, pair: Pair, cut: Cut) -> int:
        """Whether the path crosses a cut between other posts an odd number of times.

        The cut and its two rays fence in a strip. A path crosses that fence an odd number of times just if
        one of its ends is inside.
        """
        a, b = sorted(cut, key=_leftmost_first)
        inside = sum(
            _leftmost_first(a) < _leftmost_first(end) < _leftmost_first(b) and turn(a, b, end) < 0
            for end in pair
        )
        return _flipped(self._differ(self._under[pair, a], self._under[pair, b]), inside)

    def _never_cross(self) -> None:
        """Two paths cross an even number of times. This is what the grid is slowest to see.

        A walk along one path gets under the other, or out again, only where it crosses the ray down from one
        of the other's ends. And it crosses the whole line through that end, up and down, an odd number of
        times just if its own ends lie to either side.
        """
        for one, other in combinations(self._pairs, 2):
            first, second = (
                self._differ(*[self._under[pair, end] for end in ends])
                for pair, ends in ((one, other), (other, one))
            )
            lefts = sum(_leftmost_first(a) < _leftmost_first(b) for a, b in product(one, other))
            require_parting(self.formula, [(first, second, _flipped(FALSE, lefts))])

    def _count_crossings(self) -> dict[Cut, list[tuple[int, int, int]]]:
        """For each side and each path, whether it crosses: an odd number of times, at all, more than once."""
        mesh = self._mesh
        # What enters a triangle on the wall by one side leaves it by the other.
        alike = {side: [side] for side in mesh.sides}
        for wall in filter(mesh.is_wall, mesh.sides):
            one, other = (alike[cut_between(mesh.apexes[wall][0], post)] for post in wall)
            alike.update(dict.fromkeys(one + other, one + other))
        narrowest = {side: min(alike[side], key=mesh.room) for side in mesh.sides}
        counted = {side: self._cross(side) for side in dict.fromkeys(narrowest.values())}
        return {side: counted[narrowest[side]] for side in mesh.sides}

    def _cross(self, side: Cut) -> list[tuple[int, int, int]]:
        formula, room = self.formula, self._mesh.room(side)
        (y, x), (v, u) = side
        # Two crossings with no room to spare are in neighbouring cells, unless the side is a diagonal.
        room_for_two = room > 2 or (room == 2 and abs(v - y) == abs(u - x))
        crossings = []
        for pair in self._pairs:
            odd = formula.new() if set(pair) & set(side) else self._odd(pair, side)
            once, twice = formula.news(2) if room_for_two else (odd, FALSE)
            if room_for_two:
                formula.clauses += ((-odd, once), (-twice, once), (-once, odd, twice))
            crossings.append((odd, once, twice))
        formula.at_most([literal for _, once, twice in crossings for literal in (once, twice)], room)
        return crossings

    def _leave_ends(self) -> dict[tuple[Cell, Cut], int]:
        """A taut path leaves its end across the far side of a triangle, unless it is a side itself."""
        formula, leaves = self.formula, {}
        ways: dict[Cell, list[int]] = {end: [] for end in self._pair_at}
        for side, apexes in self._mesh.apexes.items():
            for apex in apexes:
                leaves[apex, side] = formula.new() if apex in ways and self._mesh.room(side) else FALSE
                ways.get(apex, []).append(leaves[apex, side])
        for number, pair in enumerate(self._pairs):
            if pair in self._crossings:
                straight = formula.new()
                barred = (*self._crossings[pair], *(paths[number] for paths in self._crossings.values()))
                formula.clauses += [(-straight, -once) for _, once, _ in barred]
                for end in pair:
                    ways[end].append(straight)
        for choices in ways.values():
            formula.exactly(choices, 1)
        return leaves

    def _pass_through(self, apex: Cell, base: Cut) -> None:
        """What crosses the base of a triangle crosses a leg, or ends at the apex."""
        clauses, (a, b) = self.formula.clauses, base
        facing = {apex: base, a: cut_between(apex, b), b: cut_between(apex, a)}
        leaves = {post: self._leaves[post, side] for post, side in facing.items()}
        parted = leaves[apex]
        clauses.append((-leaves[a], -leaves[b]))
        for pair, *crossings in zip(self._pairs, *[self._crossings[side] for side in facing.values()]):
            (odd, once, twice), (left_odd, left, left_twice), (right_odd, right, right_twice) = crossings
            own = parted if apex in pair else FALSE
            clauses += (
                (-once, left, right, own),
                (-twice, left_twice, right, own),
                (-twice, right_twice, left, own),
            )
            if own != FALSE:
                clauses += ((-own, once), (-twice, left, right), (-own, -left, twice), (-own, -right, twice))
            if parted != FALSE:
                # A path from the apex parts the legs, so all that crosses either crosses the base as well.
                clauses += ((-parted, -left, once), (-parted, -right, once), (-parted, -left, -right, twice))
                clauses += ((-parted, -left_twice, twice), (-parted, -right_twice, twice))
            if apex > b:
                self._evenly_many([odd, left_odd, right_odd, *[leaves[end] for end in pair if end in leaves]])

    def _evenly_many(self, literals: list[int]) -> None:
        for signs in product((1, -1), repeat=len(literals)):
            if signs.count(-1) % 2:
                self.formula.clauses.append([sign * literal for sign, literal in zip(signs, literals)])

    def _limit_chords(self) -> None:
        ends = self._pair_at
        for a, b in self._mesh.chords:
            room, posts = king_steps(a, b) - 1, (a in ends) + (b in ends)
            square_to_wall = posts == 1 and (a[0] == b[0] or a[1] == b[1])
            if room > Tuning.widest_chord or not (posts == 2 or square_to_wall):
                continue
            # The two shorter cuts by way of such an end say as much.
            if not any(on_the_way(a, via, b) and _in_box(a, via, b) for via in ends):
                passing = [pair for pair in self._pairs if a not in pair and b not in pair]
                self.formula.at_most([self._odd(pair, (a, b)) for pair in passing], room)

    def _keep_order(self) -> None:
        """Paths keep their order from side to side, so a crossing shows long before their routes are known.

        Only paths that cross a side an odd number of times are ranked on it, by their middle crossings.
        """
        formula, mesh = self.formula, self._mesh
        couples = list(combinations(self._pairs, 2))
        # Along a side from its first post, whether one path comes before another.
        before: dict[Cut, dict[tuple[Pair, Pair], int]] = {}
        for side in mesh.sides:
            if mesh.room(side) > 1:
                order = before[side] = dict(zip(couples, formula.news(len(couples))))
                order.update({(other, one): -first for (one, other), first in order.items()})
                before[side[1], side[0]] = {couple: -first for couple, first in order.items()}
        rounding = cache(self._rounding)
        for (a, b), apexes in mesh.apexes.items():
            for apex in apexes:
                if (apex, a) in before and (apex, b) in before:
                    left, right = before[apex, a], before[apex, b]
                    for (one, p), (other, q) in combinations(rounding(apex, (a, b)).items(), 2):
                        came, went = left[one, other], right[one, other]
                        formula.clauses += ((-p, -q, came, -went), (-p, -q, -came, went))
                if (a, b) in before:
                    near, far = rounding(a, cut_between(apex, b)), rounding(b, cut_between(apex, a))
                    for early, late in combinations((near, self._leaving(apex, (a, b)), far), 2):
                        formula.clauses += [
                            (-p, -q, before[a, b][one, other])
                            for (one, p), (other, q) in product(early.items(), late.items())
                            if one != other
                        ]

    def _rounding(self, apex: Cell, base: Cut) -> dict[Pair, int]:
        """Whether each path crosses both legs of a triangle an odd number of times, and not its base."""
        legs = [cut_between(apex, post) for post in base]
        if not all(map(self._mesh.room, legs)):
            return {}
        crossings = zip(self._pairs, *[self._crossings[side] for side in (*legs, base)])
        return {
            pair: self._implied_by(left, right, -once)
            for pair, (left, _, _), (right, _, _), (_, once, _) in crossings
        }

    def _leaving(self, apex: Cell, base: Cut) -> dict[Pair, int]:
        """Whether the path from the apex, if there is one, leaves across the base and never comes back."""
        if (pair := self._pair_at.get(apex)) is None:
            return {}
        _, _, twice = self._crossings[base][self._pairs.index(pair)]
        return {pair: self._implied_by(self._leaves[apex, base], -twice)}

    def _implied_by(self, *literals: int) -> int:
        """Half of `all_of`. The other half would only give the solver more to propagate."""
        implied = self.formula.new()
        self.formula.clauses.append((implied, *[-literal for literal in literals]))
        return implied


def _in_box(a: Cell, via: Cell, b: Cell) -> bool:
    return all(min(p, q) <= middle <= max(p, q) for p, middle, q in zip(a, via, b))


def ends_under(formula: Formula, grid: Grid, paths: dict[Pair, dict[Edge, int]]) -> list[int]:
    """`Routes.keys` for paths that are drawn on the grid, each as the literals of its edges."""
    keys = []
    for pair, drawn in paths.items():
        # For the corner above and to the left of each cell, whether it is under the path.
        under = dict.fromkeys(product(range(grid.height + 1), range(grid.width + 1)), FALSE)
        borders = []
        for y, x in grid.cells:
            if x:
                under[y + 1, x] = formula.differ(under[y, x], drawn[(y, x - 1), (y, x)])
        # This follows, but a solver would be slow to find it.
        for y, x in grid.cells:
            if y:
                ends_above = sum(u == x and v < y for v, u in pair)
                borders.append(
                    (under[y, x], _flipped(under[y, x + 1], ends_above), drawn[(y - 1, x), (y, x)])
                )
        require_parting(formula, borders)
        keys += [under[end] for end in _others(list(paths), pair)]
    return keys
