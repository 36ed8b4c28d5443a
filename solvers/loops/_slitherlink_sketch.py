"""What the numbers of Slitherlink add to a sketch of the loop."""

from functools import partial
from operator import lshift, rshift

from cspuz.genre import Model
from cspuz.rules.sketching import ink_sides, new_side_sketch
from cspuz.vocabulary.lines.sketch import LoopSketch
from urlcodecs import Puzzle
from urlcodecs.geometry import Cell

# A loop round two cells has a side of this many.
_CELLS_AT_A_DOMINO = 8


def sketch_numbers(m: Model, puzzle: Puzzle) -> None:
    sketch = new_side_sketch(m)
    cells: dict[object, list[Cell]] = {count: [] for count in range(5)}
    for cell, count in puzzle["number"].items():
        cells.get(count, []).append(cell)
    spots = sketch.spots
    zeros, ones, twos, threes, fours = numbers = [spots.cells(own) for own in cells.values()]
    positive = ones | twos | threes | fours
    sketch.no |= spots.beside(zeros)
    sketch.yes |= spots.beside(fours)
    _threes_side_by_side(sketch, threes, is_long=positive.bit_count() > _CELLS_AT_A_DOMINO)
    sketch.steps.append(partial(_count_sides, sketch, ones, twos, threes))
    sketch.last_steps.append(partial(_compare_corners, sketch, ones, twos, threes))
    inked = ink_sides(m, sketch)

    one, two, three = spots.tally(sketch.yes & spots.links)
    met = zeros | fours | ones & (one ^ two) | twos & (two ^ three)
    met |= threes & three & spots.beside(sketch.no & spots.links)
    unmet = positive & (~met | spots.beside(inked.undecided & spots.links))
    for count, own in enumerate(numbers):
        inked.count_links(own & unmet, count)
    # Any side has the top left or the bottom right corner.
    inked.meet_pairs(unmet >> spots.down + 1, 2 * spots.down + 2)


def _threes_side_by_side(sketch: LoopSketch, threes: int, *, is_long: bool) -> None:
    for half, aside in ((1, sketch.spots.down), (sketch.spots.down, 1)):
        between = threes << half & threes >> half
        sketch.yes |= between << 2 * half | between >> 2 * half | (between if is_long else 0)
        sketch.no |= (between << 2 * aside | between >> 2 * aside) & sketch.spots.links


def _count_sides(sketch: LoopSketch, ones: int, twos: int, threes: int) -> None:
    spots = sketch.spots
    drawn, absent = sketch.yes & spots.links, sketch.no & spots.links
    free = spots.links ^ (drawn | absent)
    one, two, three = spots.tally(drawn)
    sketch.no |= spots.beside(ones & one | twos & two | threes & three) & free
    one, two, three = spots.tally(absent)
    sketch.yes |= spots.beside(threes & one | twos & two | ones & three) & free


def _compare_corners(sketch: LoopSketch, ones: int, twos: int, threes: int) -> None:
    """The two sides at a corner of a cell hold 0, 1 or 2 lines. What they cannot hold travels diagonally."""
    spots = sketch.spots
    faces, down, drawn = spots.faces, spots.down, sketch.yes & spots.links
    absent = sketch.no & spots.links | ((1 << spots.size) - 1) ^ (faces | spots.links | spots.points)
    yes = no = 0
    for step, forth, back in ((2 * down + 2, lshift, rshift), (2 * down - 2, rshift, lshift)):
        # By cell, at its lower and its upper corner on this diagonal: the sides that are drawn, and absent.
        a, b, c, d = drawn >> down, back(drawn, 1), drawn << down, forth(drawn, 1)
        p, q, r, s = absent >> down, back(absent, 1), absent << down, forth(absent, 1)
        # The cells whose corners cannot hold that many.
        low0, low1, low2 = (a | b | threes) & faces, (a & b | p & q) & faces, (p | q | ones) & faces
        top0, top1, top2 = (c | d | threes) & faces, (c & d | r & s) & faces, (r | s | ones) & faces
        before = None
        while before != (before := (top0, top1, top2)):
            low0 |= (top0 & top2) >> step & faces | ones & top1 | twos & top2
            low1 |= top1 >> step & faces | ones & top0 | twos & top1 | threes & top2
            low2 |= top0 >> step & faces | twos & top0 | threes & top1
            top0 |= (low0 & low2) << step & faces | ones & low1 | twos & low2
            top1 |= low1 << step & faces | ones & low0 | twos & low1 | threes & low2
            top2 |= low0 << step & faces | twos & low0 | threes & low1
        yes |= (low0 & (low1 | q) | low1 & b) << down | forth(low0 & (low1 | p) | low1 & a, 1)
        yes |= (top0 & (top1 | s) | top1 & d) >> down | back(top0 & (top1 | r) | top1 & c, 1)
        no |= (low2 & (low1 | b) | low1 & q) << down | forth(low2 & (low1 | a) | low1 & p, 1)
        no |= (top2 & (top1 | d) | top1 & s) >> down | back(top2 & (top1 | c) | top1 & r, 1)
    sketch.yes |= yes & spots.links
    sketch.no |= no & spots.links
