"""The runs of true cells along the rows and columns of a grid, given by their lengths in order."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from cspuz.clauses import FALSE, TRUE, Formula, indices
from cspuz.vocabulary.layers import BoolLayer
from urlcodecs.geometry import Cell, Grid


class Runs:
    """The lengths of the runs in each of `grid.lines`. A length below 1 cannot be met.

    `known` is what line after line settles alone; `require` encodes the rest.
    """

    def __init__(self, grid: Grid, lengths: Sequence[Sequence[int]]) -> None:
        self._grid = grid
        self._lines = [_Line(len(cells), own) for cells, own in zip(grid.lines, lengths, strict=True)]
        self._possible = all(line.fits for line in self._lines) and self._settle()
        self.known: dict[Cell, bool] = {}
        for cells, line in zip(grid.rows, self._lines):
            settled = line.may_fill ^ line.may_skip
            self.known.update(
                {c: bool(line.may_fill >> x & 1) for x, c in enumerate(cells) if settled >> x & 1}
            )

    def require(self, cells: BoolLayer) -> None:
        """`cells` must have been made with what is `known`."""
        formula = cells.solver.formula
        if not self._possible:
            formula.clauses.append((FALSE,))
            return
        for positions, line in zip(self._grid.lines, self._lines):
            if line.may_fill & line.may_skip:
                line.encode(formula, cells.at(positions).literals)

    def _settle(self) -> bool:
        lines, height = self._lines, self._grid.height
        waiting = set(range(len(lines)))
        while waiting:
            for number in sorted(waiting):
                waiting.remove(number)
                line = lines[number]
                may_fill, may_skip = line.may_fill, line.may_skip
                if not line.narrow():
                    return False
                first, others = (height, ~(1 << number)) if number < height else (0, ~(1 << number - height))
                for place in indices(may_fill ^ line.may_fill):
                    lines[first + place].may_fill &= others
                    waiting.add(first + place)
                for place in indices(may_skip ^ line.may_skip):
                    lines[first + place].may_skip &= others
                    waiting.add(first + place)
        return True


class _Line:
    """Sets of places are bit masks. One false place past the end lets every run end on a false one."""

    def __init__(self, size: int, lengths: Sequence[int]) -> None:
        self.size = size
        self.lengths = lengths
        self.fits = min(lengths, default=1) > 0 and sum(lengths) + len(lengths) <= size + 1
        self.may_fill = (1 << size) - 1
        self.may_skip = (2 << size) - 1
        self.starts: list[int] = []

    def narrow(self) -> bool:
        """Keep the starts and values that some whole arrangement has. False if there is none."""
        may_fill, may_skip = self.may_fill, self.may_skip
        # Forwards: the places at which the earlier runs can be over. A carry slides across false places.
        steps = []
        free = (may_skip + (may_skip & 1)) ^ may_skip | 1
        for length in self.lengths:
            starts = free & may_skip >> length
            for shift in range(length):
                starts &= may_fill >> shift
            steps.append((length, free, starts))
            free = starts << length + 1
            free |= (may_skip + (may_skip & free)) ^ may_skip
        # Backwards: those of them from which the later runs fit too.
        wanted = free & 2 << self.size
        if not wanted:
            return False
        filled = skipped = 0
        self.starts = []
        for length, earlier, starts in [*reversed(steps), (0, 0, 0)]:
            passable, shift = free & may_skip, 1
            while more := wanted >> shift & passable:
                wanted |= more
                passable &= passable >> shift
                shift *= 2
            skipped |= wanted >> 1 & free & may_skip
            wanted = starts & wanted >> length + 1
            skipped |= wanted << length
            for shift in range(length):
                filled |= wanted << shift
            self.starts.append(wanted)
            free = earlier
        self.starts = self.starts[-2::-1]
        self.may_fill, self.may_skip = filled, skipped
        return True

    def encode(self, formula: Formula, cells: list[int]) -> None:
        """Each run gets a literal for each place, which says that it starts there or later."""
        clauses, size = formula.clauses, self.size
        over = [TRUE] * (size + 1)
        for length, starts in zip(self.lengths, self.starts):
            places = indices(starts)[::-1]
            thresholds = formula.news(len(places) - 1)
            clauses += [(low, -high) for low, high in pairwise(thresholds)]
            later = [TRUE] * (places[0] + 1)
            for literal, (before, place) in zip(thresholds, pairwise(places)):
                later += [literal] * (place - before)
            later += [FALSE] * (size + 1 - len(later))
            ended = [FALSE] * length + [-literal for literal in later[1 : size + 2 - length]]
            gaps = [(-a, -b, -cell) for a, b, cell in zip(over, later[1:], cells)]
            covers = zip(ended, later[1:], cells)
            order = [(a, b) for a, b in zip(over, later[2:])]
            clauses += [clause for clause in (*gaps, *covers, *order) if TRUE not in clause]
            over = ended
        clauses += [(-a, -cell) for a, cell in zip(over, cells) if FALSE not in (a, cell)]
