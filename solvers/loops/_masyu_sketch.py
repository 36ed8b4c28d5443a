"""What the circles of Masyu add to a sketch of the loop."""

from cspuz.vocabulary.lines.sketch import LoopSketch


def obey_circles(sketch: LoopSketch, white: int, black: int) -> None:
    """Once the two links on each side of a circle are decided, this also refutes any that break its rule."""
    spots = sketch.spots
    for half, aside in ((1, spots.down), (spots.down, 1)):
        drawn, possible, step = sketch.yes & spots.links, spots.links & ~sketch.no, 2 * half
        may_leave, may_enter, leaves, enters = (
            possible >> half,
            possible << half,
            drawn >> half,
            drawn << half,
        )
        # Along this axis: the cells in which a line would have to turn, and would have to go on.
        stops = drawn << aside | drawn >> aside | black | ~(may_enter & may_leave)
        runs_on = enters & leaves | white | ~(possible << aside | possible >> aside)

        not_ahead = black & (~may_leave | stops >> step | enters)
        not_behind = black & (~may_enter | stops << step | leaves)
        ahead, behind = not_behind << half, not_ahead >> half
        sketch.yes |= (ahead | ahead << step | behind | behind >> step) & spots.links

        barred = white & (stops | runs_on << step & runs_on >> step)
        passed = white & (enters | leaves)
        after = not_ahead | barred | (passed & runs_on << step) << step
        before = not_behind | barred | (passed & runs_on >> step) >> step
        sketch.no |= (after << half | before >> half) & spots.links
