"""What is plain about one loop before any variable is made, as a player would pencil it in."""

from __future__ import annotations

from collections.abc import Callable

from cspuz.limits import checkpoint
from cspuz.vocabulary.lines.spots import Spots

__all__ = ["LoopSketch"]


class LoopSketch:
    """`yes` has the spots that every answer's loop visits, uses or encloses, and `no` those that none does.

    A spot in both shows that there is no answer.
    """

    def __init__(self, spots: Spots) -> None:
        self.spots = spots
        self.yes = 0
        self.no = spots.faces ^ spots.inner_faces
        self.steps: list[Callable[[], object]] = []
        """A genre's own deductions, which add to `yes` and `no`. The cheapest come first."""
        self.last_steps: list[Callable[[], object]] = []
        """Those that are costly or seldom find anything."""
        self.counts: list[tuple[int, int]] = []
        """Sets of points or links, and how many of each are `yes`. Those that are met are taken out."""
        self.far_end: dict[int, int] = {}
        """For each end of a path of `yes` links, the other one."""
        self.is_closed = False
        self._traced = self._closing = 0

    @property
    def undecided(self) -> int:
        spots = self.spots
        return (spots.points | spots.links | spots.faces) & ~(self.yes | self.no)

    def settle(self) -> bool:
        """Takes every step until none finds more. False if there is no answer."""
        steps = [*self.steps, self._count, self._keep_open, *self.last_steps, self._take_sides]
        while self._pass_through():
            checkpoint()
            yes, no = self.yes, self.no
            for step in steps:
                step()
                if self.yes != yes or self.no != no:
                    break
            else:
                branches = self.spots.tally(yes & self.spots.links)[2] & self.spots.points
                return not (branches or (self.is_closed and len(self.far_end) > 2))
        return False

    def _pass_through(self) -> bool:
        """A point has two links or none. This runs most often, so `tally` and `beside` are written out."""
        points, links, down, yes, no = self.spots.points, self.spots.links, self.spots.down, self.yes, self.no
        drawn, possible, visited, missed = (
            yes & links,
            links ^ no & links | yes & links,
            yes & points,
            no & points,
        )
        before = None
        while before != (before := (drawn, missed)):
            a, b, c, d = drawn << 1, drawn >> 1, drawn << down, drawn >> down
            level, upright = a | b, c | d
            visited |= (level | upright) & points
            shut = (a & b | c & d | level & upright) & points | missed
            possible ^= (shut << 1 | shut >> 1 | shut << down | shut >> down) & (possible ^ drawn)
            a, b, c, d = possible << 1, possible >> 1, possible << down, possible >> down
            level, upright, both_level, both_upright = a | b, c | d, a & b, c & d
            missed |= points ^ points & (both_level | both_upright | level & upright)
            tight = visited ^ visited & (both_level & upright | both_upright & level)
            drawn |= (tight << 1 | tight >> 1 | tight << down | tight >> down) & possible
        self.yes, self.no = yes | visited | drawn, no | missed | links ^ possible
        return not self.yes & self.no

    def _count(self) -> None:
        yes, possible, unmet = self.yes, (1 << self.spots.size) - 1 ^ self.no, []
        for members, count in self.counts:
            if (yes & members).bit_count() == count:
                self.no |= members & ~yes
                possible &= yes | ~members
            elif (possible & members).bit_count() == count:
                yes |= possible & members
            else:
                unmet.append((members, count))
        self.yes, self.counts = yes, unmet

    def _keep_open(self) -> None:
        """A path may not close while there is another. One that has closed is the whole loop."""
        spots, far_end, drawn = self.spots, self.far_end, self.yes & self.spots.links
        if not (new := drawn ^ self._traced):
            return
        self._traced = drawn
        apart = 2, -2, 2 * spots.down, -2 * spots.down
        for half, links in ((1, spots.level), (spots.down, spots.upright)):
            for link in spots.each(new & links):
                a, b = link - half, link + half
                a, far = far_end.pop(a, a), far_end.pop(b, b)
                far_end[a], far_end[far] = far, a
                if a == b:
                    self.is_closed = True
                elif far - a in apart:
                    self._closing |= 1 << (a + far) // 2
        if self.is_closed:
            self.no |= spots.links ^ drawn
        elif len(far_end) > 2:
            self.no |= self._closing & ~drawn

    def _take_sides(self) -> None:
        """A link parts the inside from the outside."""
        spots = self.spots
        faces, links, beside = spots.faces, spots.links, spots.beside
        drawn, absent, inside, outside = self.yes & links, self.no & links, self.yes & faces, self.no & faces
        while True:
            by_inside, by_outside, unknown = beside(inside), beside(outside), faces ^ (inside | outside)
            within = beside(by_inside & absent | by_outside & drawn) & unknown
            without = beside(by_outside & absent | by_inside & drawn) & unknown
            if not (within or without):
                break
            inside, outside = inside | within, outside | without
        self.yes |= inside | by_inside & by_outside & links
        self.no |= outside | (spots.tally(inside)[1] | spots.tally(outside)[1]) & links
