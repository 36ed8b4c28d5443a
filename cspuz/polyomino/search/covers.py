"""Tilings as exact covers: listing them, and counting them in total and up to the board's symmetries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from cspuz.errors import InternalError
from cspuz.polyomino.board import TilingBoard
from cspuz.polyomino.problem import Spot, spots
from cspuz.polyomino.search.beam import Beam
from cspuz.polyomino.search.exact_cover import count_covers, list_covers
from cspuz.polyomino.search.frontier import Frontier, Option
from cspuz.polyomino.stock import Quota, Stock, moved
from cspuz.polyomino.watch import Watch
from cspuz.vocabulary.shapes import Motion, Polyomino, motions
from urlcodecs.geometry import DIRECTIONS, Cell

_IDENTITY = motions()[0]
_MANY_PIECES = 20


class Covers:
    """The tilings of a board's free cells from one stock."""

    def __init__(self, board: TilingBoard, stock: Stock, watch: Watch) -> None:
        self._board, self._stock, self._watch = board, stock, watch
        self._spots = spots(board, stock.shapes, watch)
        self._counted: dict[tuple[Motion, Stock], int] = {}

    def __iter__(self) -> Iterator[list[list[Cell]]]:
        """Each once. With many limited pieces the full search may never reach one, so a beam goes first."""
        early: set[frozenset[frozenset[Cell]]] = set()
        if len(self._stock.quotas) >= _MANY_PIECES:
            for groups in Covers(self._board.closing_in_on_a_corner(), self._stock, self._watch)._promising():
                if _partition(groups) not in early:
                    early.add(_partition(groups))
                    yield groups
        yield from (groups for groups in self._every() if not early or _partition(groups) not in early)

    def _promising(self) -> Iterator[list[list[Cell]]]:
        frontier = self._frontier(self._stock, {})
        for cover in Beam(frontier, self._beside, self._watch).covers():
            yield [[self._board.scan[i] for i in frontier.options[number].items] for number in cover]

    def _every(self) -> Iterator[list[list[Cell]]]:
        scan = self._board.scan
        stand_ins = self._stand_ins(self._stock)
        frontier = self._frontier(self._stock, stand_ins)
        for cover in list_covers(frontier, self._watch):
            chosen = [frontier.options[number].items for number in cover]
            for motion in next((stand_ins[spot] for spot in chosen if spot in stand_ins), [_IDENTITY]):
                images = chosen if motion == _IDENTITY else [self._image(spot, motion) for spot in chosen]
                yield [[scan[i] for i in spot] for spot in images]

    def total(self) -> int:
        """The number of tilings. The watch learns of them as they are found."""
        total = 0
        for found in count_covers(self._frontier(self._stock, self._stand_ins(self._stock)), self._watch):
            self._watch.add(found)
            total += found
        self._remember(_IDENTITY, self._stock, total)
        return total

    def distinct(self) -> int:
        """The number of tilings when two that a symmetry of the board maps to each other count once.

        Burnside's lemma needs a set that the symmetries keep. With turns or flips switched off, the image of
        a tiling may be none, so the lemma is applied to the tilings with all their images: the same classes.
        """
        group = self._board.symmetries
        images = list(dict.fromkeys(self._stock.moved(motion) for motion in group))
        classes, rest = divmod(sum(self._kept_in_any(motion, images) for motion in group), len(group))
        if rest:
            raise InternalError("the counts of symmetric tilings do not add up")
        return classes

    def _kept_in_any(self, motion: Motion, stocks: Iterable[Stock]) -> int:
        """How many tilings from at least one of the stocks `motion` keeps, by inclusion and exclusion."""
        total = 0
        earlier: list[Stock] = []
        for stock in dict.fromkeys(stocks):
            if kept := self._kept(motion, stock):
                total += kept - self._kept_in_any(motion, [stock & other for other in earlier])
                earlier.append(stock)
        return total

    def _kept(self, motion: Motion, stock: Stock) -> int:
        if (motion, stock) not in self._counted:
            usable = stock if motion == _IDENTITY else stock.symmetric_under(motion)
            if not usable.is_possible:
                return 0
            self._place_images(usable.shapes)
            if motion == _IDENTITY:
                frontier = self._frontier(usable, self._stand_ins(usable))
            else:
                frontier = self._folded_frontier(motion, usable)
            self._remember(motion, stock, sum(count_covers(frontier, self._watch)))
        return self._counted[motion, stock]

    def _remember(self, motion: Motion, stock: Stock, count: int) -> None:
        """Stores a count also for the same question as seen after each symmetry."""
        for a, b, c, d in self._board.symmetries:
            seen = _product(_product((a, b, c, d), motion), (a, c, b, d))
            self._counted[seen, stock.moved((a, b, c, d))] = count

    def _place_images(self, shapes: frozenset[Polyomino]) -> None:
        """Finds the spots of shapes that only an image of the stock has."""
        for shape in shapes - self._spots.keys():
            self._spots |= spots(self._board, [shape], self._watch)

    @cached_property
    def _beside(self) -> list[list[int]]:
        index = self._board.scan_index
        return [[index[near] for d in DIRECTIONS if (near := d.step(cell)) in index] for cell in index]

    @cached_property
    def _permutations(self) -> dict[Motion, list[int]]:
        index = self._board.scan_index
        return {m: [index[image[cell]] for cell in index] for m, image in self._board.symmetries.items()}

    def _image(self, spot: Spot, motion: Motion) -> Spot:
        permutation = self._permutations[motion]
        return tuple(sorted([permutation[i] for i in spot]))

    def _frontier(self, stock: Stock, stand_ins: dict[Spot, list[Motion]]) -> Frontier:
        uses, bounds = _counters(stock)
        options = []
        for shape in sorted(stock.shapes):
            for spot in self._spots[shape]:
                if weight := len(stand_ins[spot]) if spot in stand_ins else 1:
                    options.append(Option(spot, uses[shape], weight))
        fills_pockets = any(len(shape) == 1 for shape in stock.shapes)
        return Frontier(len(self._board.free), options, bounds, () if fills_pockets else self._beside)

    def _stand_ins(self, stock: Stock) -> dict[Spot, list[Motion]]:
        """For one piece that is used exactly once, a spot of each symmetric set stands in for the others.

        It maps to a motion for each member of the set, and the others map to none.
        """
        single = [quota for quota in stock.sorted_quotas() if quota.least == quota.most == 1]
        if not single:
            return {}
        group = [motion for motion in self._board.symmetries if stock.moved(motion) == stock]

        def keeping(quota: Quota) -> list[Motion]:
            return [motion for motion in group if quota.moved(motion) == quota]

        chosen = min(single, key=lambda q: (-len(keeping(q)), sum(len(self._spots[s]) for s in q.shapes)))
        subgroup = keeping(chosen)
        stand_ins = {}
        for shape in chosen.shapes:
            for spot in self._spots[shape]:
                images = {self._image(spot, motion): motion for motion in subgroup}
                # The earliest is kept, so that states without the piece die soonest.
                stand_ins[spot] = list(images.values()) if spot == min(images) else []
        return stand_ins

    def _folded_frontier(self, motion: Motion, stock: Stock) -> Frontier:
        """The tilings that `motion` keeps: an item is a cell with its images, an option a spot with its."""
        step = self._permutations[motion]
        firsts = [min(i, j, step[j], step[step[j]]) for i, j in enumerate(step)]
        item_of = {first: item for item, first in enumerate(sorted(set(firsts)))}
        uses, bounds = _counters(stock)
        options = []
        for shape in sorted(stock.shapes):
            for spot in self._spots[shape]:
                images, used, turned = [spot], uses[shape], shape
                while (image := self._image(images[-1], motion)) != spot:
                    turned = moved(turned, motion)
                    images.append(image)
                    used += uses[turned]
                if spot == min(images) and len(set().union(*images)) == len(images) * len(spot):
                    options.append(Option(tuple(sorted({item_of[firsts[i]] for i in spot})), used))
        return Frontier(len(item_of), options, bounds)


def _partition(groups: list[list[Cell]]) -> frozenset[frozenset[Cell]]:
    return frozenset(map(frozenset, groups))


def _counters(stock: Stock) -> tuple[dict[Polyomino, tuple[int, ...]], list[tuple[int, int]]]:
    """The quotas that each shape counts towards, and their bounds."""
    quotas = stock.sorted_quotas()
    uses: dict[Polyomino, tuple[int, ...]] = dict.fromkeys(stock.shapes, ())
    for number, quota in enumerate(quotas):
        for shape in quota.shapes:
            uses[shape] += (number,)
    return uses, [(quota.least, quota.most) for quota in quotas]


def _product(second: Motion, first: Motion) -> Motion:
    (a, b, c, d), (e, f, g, h) = second, first
    return a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h
