"""Constraints on found regions. Unless a model lists its regions, candidates show which are needed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache

from cspuz.clauses import FALSE, TRUE, Assignment, Thresholds
from cspuz.vocabulary.layers import BoolLayer
from cspuz.vocabulary.regions.congruence import translates
from cspuz.vocabulary.regions.found import WHOLE, Figure, FoundRegions, Placed, figure_of, orientations
from cspuz.vocabulary.regions.membership import region_of
from cspuz.vocabulary.regions.region_sizes import region_sizes
from urlcodecs.geometry import Cell

Key = Callable[[Figure], Hashable]


class Tuning(Thresholds):
    # A shape of up to this many cells is dealt with in all its places at its first fault, others at a second.
    common_region_size = 6
    # A cell's region gets variables of its own once it has been at fault in more new shapes than this.
    region_shape_faults = 8


def size(figure: Figure) -> int:
    """In half cells."""
    return sum([2 if cell[2:] == WHOLE else 1 for cell in figure])


def shape(figure: Figure) -> Figure:
    return orientations(figure)[0]


def oriented_shape(figure: Figure) -> Figure:
    return figure


def _is_symmetric(figure: Figure) -> bool:
    return figure == figure_of([(-y, -x, -dy, -dx) for y, x, dy, dx in figure])


class _LazyRule:
    """Takes possible regions into account, class by class. A subclass says what follows for a class."""

    def __init__(self, regions: FoundRegions, key: Key) -> None:
        self.regions, self.division, self.formula = regions, regions.division, regions.formula
        self.key = cache(key)
        self.members: dict[int, BoolLayer] = {}
        """For some spots, the cells of their region."""
        self._member_cuts: list[Callable[[Assignment], None]] = []
        self._stated: set[Placed] = set()
        self._shapes_seen: set[Figure] = set()
        self._everywhere: set[Figure] = set()
        self._faults: Counter[int] = Counter()

    def start(self) -> None:
        if (listed := self.regions.listed()) is None:
            self.formula.rules.append(self._cut)
            return
        classes = defaultdict(list)
        for placed, literal in listed:
            classes[self.key(placed.figure)].append((placed, literal))
        for key, places in classes.items():
            self.state(key, places)

    def at_fault(self, found: list[Placed]) -> Iterable[Placed]:
        """Those of a candidate's regions that break the rule."""
        raise NotImplementedError

    def state(self, key: Hashable, places: list[tuple[Placed, int]]) -> None:
        """Add the rule for these places of one class. Each has a literal that holds if it is a region."""
        raise NotImplementedError

    def state_outright(self, key: Hashable, spot: int) -> None:
        """Where shapes are too many to go through: add the rule for the `member`s of this spot's region."""

    def member(self, spot: int) -> BoolLayer:
        if spot not in self.members:
            cell = divmod(spot, self.division.stride)
            self.members[spot] = region_of(self.division, cell, cuts=self._member_cuts)
        return self.members[spot]

    def _cut(self, true: Assignment) -> None:
        for cut in self._member_cuts:
            cut(true)
        for region in sorted(set(self.at_fault(self.regions.in_candidate(true)))):
            key, form = self.key(region.figure), shape(region.figure)
            is_new = form not in self._shapes_seen
            self._shapes_seen.add(form)
            if is_new and len(form) > Tuning.common_region_size:
                self._state_once(key, [region])
                self._count_fault(key, region)
            else:
                self._state_once(key, self._all_places(key, form))

    def _all_places(self, key: Hashable, form: Figure) -> Iterator[Placed]:
        for figure in orientations(form):
            if figure not in self._everywhere and self.key(figure) == key:
                self._everywhere.add(figure)
                yield from self.regions.places(figure)

    def _state_once(self, key: Hashable, places: Iterable[Placed]) -> None:
        new = []
        for placed in places:
            if placed not in self._stated and (unless := self.regions.unless(placed)) is not None:
                self._stated.add(placed)
                new.append((placed, literal := self.formula.new()))
                self.formula.clauses.append((literal, *unless))
        if new:
            self.state(key, new)

    def _count_fault(self, key: Hashable, region: Placed) -> None:
        spots = self.regions.spots(region)
        self._faults.update(spots)
        worst = max(spots, key=lambda spot: (spot in self.members, self._faults[spot]))
        if self.regions.whole_cells and self._faults[worst] > Tuning.region_shape_faults:
            self.state_outright(key, worst)


class _EachSymmetric(_LazyRule):
    def at_fault(self, found: list[Placed]) -> Iterable[Placed]:
        return [region for region in found if not self.key(region.figure)]

    def state(self, key: Hashable, places: list[tuple[Placed, int]]) -> None:
        if not key:
            self.formula.clauses += [(-literal,) for _, literal in places]

    def state_outright(self, key: Hashable, spot: int) -> None:
        if spot not in self.members:
            cells = self.member(spot)
            turned = {(-y, -x): literal for (y, x), literal in cells.literals.items()}
            translates(cells, BoolLayer(cells.solver, cells.board, turned))


class _Differing(_LazyRule):
    def __init__(self, regions: FoundRegions, key: Key) -> None:
        super().__init__(regions, key)
        self._by_size = key is size
        self.counted: defaultdict[Hashable, dict[int, int]] = defaultdict(dict)
        """For each size and some spots, a literal that holds if the spot's region has it."""

    def state_outright(self, key: Hashable, spot: int) -> None:
        if self._by_size and isinstance(key, int) and spot not in self.counted[key]:
            formula, cells = self.formula, list(self.member(spot).literals.values())
            smaller, equal, larger = formula.news(3)
            formula.at_most(cells, key // 2 - 1, (-smaller,))
            formula.at_least(cells, key // 2 + 1, (-larger,))
            formula.clauses.append((smaller, equal, larger, -self.regions.present[spot]))
            self.state_count(key, spot, equal)
            self.counted[key][spot] = equal

    def state_count(self, key: Hashable, spot: int, literal: int) -> None:
        """Add the rule for the spot's region, which is of this class if the literal holds."""
        raise NotImplementedError


class _AllDiffer(_Differing):
    def __init__(self, regions: FoundRegions, key: Key) -> None:
        super().__init__(regions, key)
        self._used: dict[Hashable, int] = {}

    def at_fault(self, found: list[Placed]) -> Iterable[Placed]:
        counts = Counter(self.key(region.figure) for region in found)
        return [region for region in found if counts[self.key(region.figure)] > 1]

    def state(self, key: Hashable, places: list[tuple[Placed, int]]) -> None:
        literals = [self._used.get(key, FALSE), *[literal for _, literal in places]]
        self.formula.at_most(literals, 1)
        self._used[key] = self.formula.any_of(literals)

    def state_count(self, key: Hashable, spot: int, literal: int) -> None:
        cell = divmod(spot, self.division.stride)
        for other, rival in self.counted[key].items():
            self.formula.clauses.append((-literal, -rival, self.members[other].literals.get(cell, FALSE)))


class _NeighboursDiffer(_Differing):
    def __init__(self, regions: FoundRegions, key: Key) -> None:
        super().__init__(regions, key)
        self._classes: dict[Hashable, dict[int, int]] = {}

    def at_fault(self, found: list[Placed]) -> Iterable[Placed]:
        home = {spot: number for number, region in enumerate(found) for spot in self.regions.spots(region)}
        keys = [self.key(region.figure) for region in found]
        for a, b, _ in self.division.edges:
            if a in home and b in home and home[a] != home[b] and keys[home[a]] == keys[home[b]]:
                yield from (found[home[a]], found[home[b]])

    def _in_class(self, key: Hashable) -> dict[int, int]:
        """For each spot, a literal that spreads over its region and holds in no region beside that."""
        if key not in self._classes:
            spots = self.division.spot.values()
            has = self._classes[key] = dict(zip(spots, self.formula.news(len(spots))))
            for a, b, wall in self.division.edges:
                p, q = has[a], has[b]
                self.formula.clauses += ((-wall, -p, -q), (wall, -p, q), (wall, p, -q))
        return self._classes[key]

    def state(self, key: Hashable, places: list[tuple[Placed, int]]) -> None:
        has = self._in_class(key)
        for placed, literal in places:
            self.formula.clauses += [(-literal, has[spot]) for spot in self.regions.spots(placed)]

    def state_count(self, key: Hashable, spot: int, literal: int) -> None:
        self.formula.clauses.append((-literal, self._in_class(key)[spot]))


def each_symmetric(regions: FoundRegions) -> None:
    """Each region is its own image under a half turn."""
    _EachSymmetric(regions, _is_symmetric).start()


def all_differ(regions: FoundRegions, key: Key) -> None:
    _AllDiffer(regions, key).start()


def neighbours_differ(regions: FoundRegions, key: Key) -> None:
    """For regions of whole cells."""
    _NeighboursDiffer(regions, key).start()
    if key is size and regions.fill_the_board and regions.division.placements() is None:
        # This states it at once for the smallest regions, which clash most often.
        region_sizes(regions.division, {}, neighbors_differ=True)


def two_colours(regions: FoundRegions) -> None:
    """The regions can be given two colours so that those that share a side differ."""
    formula, present = regions.formula, regions.present
    colour = dict(zip(present, [TRUE, *formula.news(len(present))]))
    for a, b, wall in regions.division.edges:
        p, q, gap = colour[a], colour[b], (-present[a], -present[b])
        formula.clauses += ((wall, -p, q), (wall, p, -q), (-wall, p, q, *gap), (-wall, -p, -q, *gap))


def no_four_corners(regions: FoundRegions) -> None:
    """No four edges that bound a region meet at a vertex."""
    division, formula = regions.division, regions.formula
    present = {cell: regions.present[spot] for cell, spot in division.spot.items()}

    def bounds(a: Cell, b: Cell) -> int:
        wall = division.wall.literals[a, b] if a in present and b in present else TRUE
        return formula.all_of([wall, formula.any_of([present.get(a, FALSE), present.get(b, FALSE)])])

    for a, b, c, d in division.wall.board.junctions:
        formula.clauses.append((-bounds(a, b), -bounds(c, d), -bounds(a, c), -bounds(b, d)))
