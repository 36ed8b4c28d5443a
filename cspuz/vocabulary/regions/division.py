"""A board cut into regions by a layer of walls: the base of the other division constraints."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations, compress, count, pairwise
from typing import Any

from cspuz.clauses import FALSE, TRUE, Assignment, CellSets, flags
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.placements import Placements
from urlcodecs.geometry import Cell

__all__ = ["Division"]


def spots_of(mask: int) -> list[int]:
    """The numbers of the set bits, in time linear in the mask's length."""
    return list(compress(count(), flags(mask)))


class Division(CellSets):
    """The regions of a square grid: cells that are joined without crossing a true edge of `wall`.

    Constraints refer to the cell `(y, x)` as the spot `y * stride + x`, and to sets of spots as bit masks.
    A spare column keeps a connected shape from wrapping into the next row.
    """

    def __init__(self, wall: BoolLayer, holes: Container[Cell] = ()) -> None:
        self.wall = wall
        self.formula = wall.solver.formula
        stride = self.stride = wall.board.width + 1
        self.length = stride * wall.board.height
        self.spot = {cell: cell[0] * stride + cell[1] for cell in wall.board.cells if cell not in holes}
        self._seen: tuple[Assignment | None, list[list[int]]] = (None, [])
        self._placements: Callable[[], Placements] | Placements | None = None

    @cached_property
    def edges(self) -> list[tuple[int, int, int]]:
        """The two spots and the wall of each edge."""
        spot, walls = self.spot, self.wall.literals
        return [(spot[a], spot[b], literal) for (a, b), literal in walls.items() if a in spot and b in spot]

    def placements(self) -> Placements | None:
        """Places of which just the regions are chosen, if an earlier constraint has listed them."""
        if callable(self._placements):
            self._placements = self._placements()
        return self._placements

    def offer_placements(self, placements: Callable[[], Placements] | Placements) -> None:
        """For a constraint that lists every possible region. A function is called only if they are wanted."""
        self._placements = placements

    def mask(self, spots: Iterable[int]) -> int:
        digits, one = bytearray(b"0" * self.length), ord("1")
        for spot in spots:
            digits[~spot] = one
        return int(digits, 2)

    @cached_property
    def sides(self) -> dict[int, dict[int, int]]:
        """For each spot, the wall towards each neighbour that it may be joined to."""
        table: dict[int, dict[int, int]] = {spot: {} for spot in self.spot.values()}
        for a, b, wall in self.edges:
            if wall != TRUE:
                table[a][b] = table[b][a] = wall
        return table

    def rooms(self, spots: Iterable[int]) -> list[list[int]]:
        """The groups that these spots would make with none but the certain walls."""
        return self.groups(set(spots), ())

    def groups(self, unseen: set[int], closed: Container[int]) -> list[list[int]]:
        """The groups that these spots make between the `closed` walls. It empties the set."""
        sides, found = self.sides, []
        while unseen:
            group = [unseen.pop()]
            for spot in group:
                for other, wall in sides[spot].items():
                    if other in unseen and wall not in closed:
                        unseen.remove(other)
                        group.append(other)
            found.append(group)
        return found

    def regions(self, true: Assignment) -> list[list[int]]:
        """The regions of a candidate."""
        if self._seen[0] is not true:
            self._seen = true, self.groups(set(self.sides), true)
        return self._seen[1]

    def tree(self, start: int, true: Assignment, size: int) -> dict[int, int]:
        """Up to `size` spots of a candidate's region, nearest first, each with the spot that leads to it."""
        sides, parents, queue = self.sides, {start: start}, [start]
        for spot in queue:
            for other, wall in sides[spot].items():
                if other not in parents and wall not in true:
                    if len(queue) == size:
                        return parents
                    parents[other] = spot
                    queue.append(other)
        return parents

    def walls_of(self, tree: Mapping[int, int]) -> list[int]:
        return [self.sides[spot][parent] for spot, parent in tree.items() if spot != parent]

    def walls_to_root(self, tree: Mapping[int, int], spot: int) -> list[int]:
        walls = []
        while spot != tree[spot]:
            walls.append(self.sides[spot][tree[spot]])
            spot = tree[spot]
        return walls

    def exits(self, spots: Collection[int]) -> list[int]:
        """For each edge that leaves these spots, the literal that it is open."""
        sides, inside = self.sides, set(spots)
        return [-wall for spot in spots for other, wall in sides[spot].items() if other not in inside]

    def inner_walls(self, spots: Collection[int]) -> list[int]:
        sides, inside = self.sides, set(spots)
        return [wall for a in spots for b, wall in sides[a].items() if a < b and b in inside]

    def unless_region(self, spots: Collection[int]) -> list[int]:
        """A clause that fails just if these connected spots are a region with no wall inside."""
        return self.exits(spots) + self.inner_walls(spots)

    def prefer_walls(self) -> None:
        """Have the search try small regions first."""
        self.formula.phases += [wall for _, _, wall in self.edges if wall > TRUE]

    def more_cells_than(self, size: int, large: Mapping[int, int]) -> None:
        """The region of a `large` spot has more than `size` cells. Sizes above 3 are left to the cuts."""
        clauses = self.formula.clauses
        ways = {spot: {b: -wall for b, wall in own.items()} for spot, own in self.sides.items()}
        for a, own in ways.items():
            if size < 1 or large[a] == FALSE:
                continue
            clauses.append((-large[a], *own.values()))
            onward = {
                b: [way for c, way in ways[b].items() if c != a]
                for b in own
                if size > 1 and large[b] != FALSE
            }
            for b, out in onward.items():
                if a < b:
                    clauses.append([-large[a], *out, *[way for c, way in own.items() if c != b]])
            for b, c in combinations(onward, 2) if size > 2 else ():
                clauses.append(
                    [-large[a], *onward[b], *onward[c], *[way for d, way in own.items() if b != d != c]]
                )

    def no_loose_ends(self) -> None:
        """No wall stops in the middle of a region."""
        wall, spot, clauses = self.wall.literals, self.spot, self.formula.clauses
        for a, b, c, d in self.wall.board.junctions:
            if a in spot and b in spot and c in spot and d in spot:
                p, q, r, s = wall[a, b], wall[c, d], wall[a, c], wall[b, d]
                clauses += ((-p, q, r, s), (p, -q, r, s), (p, q, -r, s), (p, q, r, -s))

    def no_stray_walls(self) -> None:
        """Every wall has different regions on its two sides."""
        self.no_loose_ends()
        self.formula.rules.append(self._cut_stray_walls)

    def _cut_stray_walls(self, true: Assignment) -> None:
        # A way round a wall that passes no loose end takes at least eight cells.
        home = {spot: region for region in self.regions(true) if len(region) >= 8 for spot in region}
        for a, b, wall in self.edges if home else ():
            if wall in true and a in home and home[a] is home.get(b):
                tree = self.tree(a, true, len(home[a]))
                self.formula.clauses.append([-wall, *self.walls_to_root(tree, b)])

    def point_to_roots(self, excuses: Mapping[int, Sequence[int]]) -> None:
        """Each listed spot with no true excuse points to a neighbour in its region, in no cycle below six.

        This follows where such spots must reach a root, and spares most of the lazy cuts that say so.
        """
        formula, stride = self.formula, self.stride
        clauses = formula.clauses
        arcs: dict[int, dict[int, int]] = {}
        for spot, excuse in excuses.items():
            sides = self.sides[spot]
            own = arcs[spot] = dict(zip(sides, formula.news(len(sides))))
            clauses.append((*own.values(), *excuse))
            clauses += [(-arc, -wall) for arc, wall in zip(own.values(), sides.values())]
        for a, own in arcs.items():
            b, c, d = a + 1, a + stride + 1, a + stride
            clauses += [(-own[o], -arcs[o][a]) for o in (b, d) if o in own and o in arcs]
            if b in own and d in own and b in arcs and d in arcs and b in arcs.get(c, ()) and d in arcs[c]:
                clauses.append((-own[b], -arcs[b][c], -arcs[c][d], -arcs[d][a]))
                clauses.append((-own[d], -arcs[d][c], -arcs[c][b], -arcs[b][a]))

    def count_region(self, start: int, size: int, allowed: Mapping[int, int]) -> dict[int, int]:
        """The start's region has `size` spots, each with a true literal in `allowed`. Returns which they are.

        That they hang together is left in part to the caller's cuts.
        """
        formula, sides = self.formula, self.sides
        near = {start}
        for _ in range(size - 1):
            near.update([b for a in near for b in sides[a] if b in allowed])
        held = dict(zip(near, formula.news(len(near))))
        formula.clauses.append((held[start],))
        for a, one in held.items():
            formula.clauses.append((-one, allowed[a]))
            formula.clauses += [(-one, wall, held.get(b, FALSE)) for b, wall in sides[a].items()]
        formula.exactly(list(held.values()), size)
        self.point_to_roots({spot: (-one,) for spot, one in held.items() if spot != start})
        return held

    def slope_to_roots(self, roots: Container[int]) -> None:
        """For regions with one root each: open edges slope by one step, and all other spots have a way down.

        Heights add up round each 2x2, so a region with no root has a lowest spot unless it is a ring.
        """
        formula, stride, sides = self.formula, self.stride, self.sides
        falls: dict[tuple[int, int], int] = {}
        for a, own in sides.items():
            for b in filter(a.__lt__, own):
                falls[a, b] = FALSE if a in roots else TRUE if b in roots else formula.new()
                falls[b, a] = -falls[a, b]
        for a, own in sides.items():
            if a not in roots:
                formula.clauses.append([formula.all_of((-wall, falls[a, b])) for b, wall in own.items()])
            ring = list(pairwise((a, a + 1, a + stride + 1, a + stride, a)))
            if all(step in falls for step in ring):
                formula.exactly([falls[step] for step in ring], 2, tuple(sides[p][q] for p, q in ring))

    def each_region_holds(self, marks: Mapping[Cell, Any]) -> None:
        """Every region has a cell where one of the marks (nested Booleans) holds."""
        marks_at: defaultdict[int, list[int]] = defaultdict(list)
        for cell, items in marks.items():
            marks_at[self.spot[cell]] += self.wall.solver.literals(items)

        def cut(true: Assignment) -> None:
            for region in self.regions(true):
                held = [mark for spot in region for mark in marks_at[spot] if mark != FALSE]
                if true.isdisjoint(held):
                    self.formula.clauses.append(held + self.exits(region))

        self.point_to_roots({spot: marks_at[spot] for spot in self.sides})
        self.formula.rules.append(cut)
