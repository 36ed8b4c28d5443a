"""What numbers that give the length of a straight segment add to a sketch of the loop."""

from collections.abc import Mapping
from itertools import accumulate
from operator import lshift, or_, rshift

from cspuz.vocabulary.lines.sketch import LoopSketch


def fit_segments(sketch: LoopSketch, circles: Mapping[int, int]) -> None:
    """`circles` has the visited cells with each number. An arm is as long as some segment that fits says."""
    links, down, numbered = sketch.spots.links, sketch.spots.down, sum(circles.values())
    for half, aside in ((1, down), (down, 1)):
        drawn, possible, step = sketch.yes & links, links & ~sketch.no, 2 * half
        leaves, enters, may_leave = drawn >> half, drawn << half, possible >> half
        may_start, may_pass, may_end = ~enters, ~(drawn << aside | drawn >> aside), ~leaves
        # By length: the circles whose arm ahead may be that long, and those whose arm behind may.
        ahead, behind = [0] * (max(circles) + 1), [0] * (max(circles) + 1)
        for length, own in circles.items():
            others = numbered ^ own
            usable = may_leave & ~(others | others >> step)
            starts = _starts(usable & may_start, usable & may_pass, may_end, step, length)
            for before in range(length + 1):
                if fitting := own & starts << before * step:
                    behind[before] |= fitting
                    ahead[length - before] |= fitting
        for by_length, shift in ((ahead, lshift), (behind, rshift)):
            longer = list(accumulate(by_length[:0:-1], or_, initial=0))
            reached, used = numbered, enters | leaves
            for count, ending in enumerate(by_length):
                sketch.no |= shift(reached & ~longer[-1 - count], half + count * step) & links
                if not (reached := reached & used & ~ending):
                    break
                sketch.yes |= shift(reached, half + count * step) & links


def unfinished(sketch: LoopSketch, circles: int, length: int) -> int:
    """Those of the circles that may have another segment than a whole one of this length."""
    drawn, possible, found = sketch.yes & sketch.spots.links, sketch.spots.links & ~sketch.no, 0
    for half in (1, sketch.spots.down):
        leaves, may_leave, may_enter = drawn >> half, possible >> half, possible << half
        finished = _starts(leaves & ~may_enter, leaves, ~may_leave, 2 * half, length)
        for _ in range(length):
            finished |= finished << 2 * half
        found |= circles & (may_enter | may_leave) & ~finished
    return found


def _starts(firsts: int, middles: int, lasts: int, step: int, length: int) -> int:
    """The first cells of the segments of that many links whose cells are in these sets."""
    for passed in range(1, length):
        firsts &= middles >> passed * step
    return firsts & lasts >> length * step
