"""What numbers that give the length of a straight segment add to a sketch of the loop."""

from collections.abc import Mapping
from functools import reduce
from itertools import accumulate
from operator import or_

from cspuz.vocabulary.lines.sketch import LoopSketch


class Segments:
    """For numbers that the loop visits. `circles` has the bits of the cells with each."""

    def __init__(self, sketch: LoopSketch, circles: Mapping[int, int]) -> None:
        self._sketch = sketch
        self._numbered = reduce(or_, circles.values(), 0)
        self.unmet = dict(circles)
        """Those whose segments are not yet drawn from end to end, and as long as they should be."""
        self._circles = circles

    def fit(self) -> None:
        sketch, spots = self._sketch, self._sketch.spots
        for length, circles in self.unmet.items():
            if not circles:
                continue
            unmet, others = 0, self._numbered ^ self._circles[length]
            for half, aside in ((1, spots.down), (spots.down, 1)):
                drawn, possible, step = sketch.yes & spots.links, spots.links & ~sketch.no, 2 * half
                usable = possible & ~(others << half | others >> half)
                turns = drawn << aside | drawn >> aside
                starts = self._runs(usable, ~drawn, turns, half, length)
                # By how many of the segment's links lie behind the circle.
                places = [circles & starts << behind * step for behind in range(length + 1)]
                used = circles & (drawn << half | drawn >> half)
                for ahead, shorter in ((True, places[::-1]), (False, places)):
                    yes, no = self._arm(circles, used, shorter, ahead, half)
                    sketch.yes |= yes & spots.links
                    sketch.no |= no & spots.links
                finished = self._runs(drawn, ~possible, 0, half, length)
                on_finished = reduce(or_, [finished << behind * step for behind in range(length + 1)])
                unmet |= circles & (possible << half | possible >> half) & ~on_finished
            self.unmet[length] = unmet

    @staticmethod
    def _runs(links: int, ends: int, turns: int, half: int, length: int) -> int:
        """The first cells of so many `links` in a row, between two `ends` and past none of `turns`."""
        starts, onward = (
            links >> half & ~(~ends << half) & ends >> (2 * length + 1) * half,
            links >> half & ~turns,
        )
        for passed in range(1, length):
            starts &= onward >> 2 * passed * half
        return starts

    @staticmethod
    def _arm(circles: int, used: int, by_length: list[int], ahead: bool, half: int) -> tuple[int, int]:
        """The links of one arm that are surely drawn, and surely not, by the lengths that it may have."""
        yes = no = 0
        at_least = list(accumulate(by_length[::-1], or_, initial=0))[::-1]
        reached = circles
        for count, at_most in enumerate(accumulate(by_length, or_)):
            stopped, reached = reached & ~at_least[count + 1], reached & used & ~at_most
            shift = (2 * count + 1) * half
            no |= stopped << shift if ahead else stopped >> shift
            if not reached:
                break
            yes |= reached << shift if ahead else reached >> shift
        return yes, no
