"""Every place for an arrow of Sniping Arrow, and which of them clash. A set of places is a mask."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import repeat
from math import comb
from operator import or_

from cspuz.clauses import TRUE, Thresholds
from cspuz.genre import Model
from cspuz.vocabulary.layers import ValueLayer
from cspuz.vocabulary.sightlines import stretches
from solvers.lines._chosen_figures import choose_if_few, drawn
from urlcodecs import Puzzle
from urlcodecs.geometry import DOWN, LEFT, RIGHT, UP, Cell, Direction


class Tuning(Thresholds):
    # The places for arrows are listed and sifted if there are at most this many.
    listed_arrows = 8000


@cache
def _places_in_lane(length: int) -> tuple[list[tuple[int, int]], list[int], list[int], list[int], list[int]]:
    """Each tail and head. Then by cell, the places over it, with their tail and head there; and by length."""
    ends = [(tail, head) for head in range(length) for tail in range(head)]
    over, tails, heads, lengths = ([0] * (length + 1) for _ in range(4))
    for number, (tail, head) in enumerate(ends):
        tails[tail] |= 1 << number
        heads[head] |= 1 << number
        lengths[head - tail + 1] |= 1 << number
    for at in range(length):
        over[at] = over[at - 1] ^ heads[at - 1] | tails[at]
    return ends, over, tails, heads, lengths


class _Places(dict[int, int]):
    """By the number of a place, those that it clashes with. Most are never asked about."""

    def __init__(self, puzzle: Puzzle, lanes: Iterable[tuple[Sequence[Cell], Direction]]) -> None:
        self._neighbors, numbers, given = puzzle.grid.neighbors, puzzle["number"], puzzle["symbol"]
        self.places: list[tuple[Sequence[Cell], Direction, tuple[int, int]]] = []
        self.over = dict.fromkeys(puzzle.grid.cells, 0)
        self._headed, self._aimed_at = self.over.copy(), self.over.copy()
        self._of_length = defaultdict[int, int](int)
        barred = 0
        for lane, way in lanes:
            first, (ends, over, tails, heads, lengths) = len(self.places), _places_in_lane(len(lane))
            self.places += zip(repeat(lane), repeat(way), ends)
            for at, cell in enumerate(lane):
                self.over[cell] |= over[at] << first
                self._headed[cell] |= heads[at] << first
                self._aimed_at[cell] |= (1 << comb(at, 2)) - 1 << first
                self._of_length[at + 1] |= lengths[at + 1] << first
                if cell in numbers:
                    fitting = lengths[numbers[cell]] if numbers[cell] <= len(lane) else 0
                    barred |= (over[at] ^ tails[at] & fitting) << first
                if cell in given:
                    barred |= (over[at] ^ (heads[at] if given[cell] == way else 0)) << first
        self.allowed = (1 << len(self.places)) - 1 ^ barred
        at_cell = self.over.__getitem__
        self._beside = {cell: reduce(or_, map(at_cell, near), 0) for cell, near in self._neighbors.items()}

    def __missing__(self, number: int) -> int:
        lane, _, (tail, head) = self.places[number]
        cells, headless = lane[tail : head + 1], (*lane[head + 1 :], *self._neighbors[lane[head]])
        overlapping = reduce(or_, map(self.over.__getitem__, cells))
        alike = reduce(or_, map(self._beside.__getitem__, cells)) & self._of_length[len(cells)]
        by_heads = reduce(or_, map(self._headed.__getitem__, headless), self._aimed_at[lane[head]])
        return self.setdefault(number, overlapping | alike | by_heads)


def choose_arrows(m: Model, puzzle: Puzzle, body: str) -> bool:
    """States every rule and makes both layers, if sifting leaves few places. Otherwise it does nothing."""
    grid, formula, lanes = puzzle.grid, m.formula, list[tuple[Sequence[Cell], Direction]]()
    for lines, forth, back in ((grid.rows, RIGHT, LEFT), (grid.columns, DOWN, UP)):
        for run in stretches(lines, puzzle["hole"]):
            lanes += (run, forth), (run[::-1], back)
    if sum([comb(len(lane), 2) for lane, _ in lanes]) > Tuning.listed_arrows:
        return False
    clashes = _Places(puzzle, lanes)
    needs = [own for cell, own in clashes.over.items() if cell not in puzzle["hole"]]
    if (chosen := choose_if_few(m, clashes.allowed, needs, clashes)) is None:
        return False
    strokes, heads = [], defaultdict[Cell, dict[str, list[int]]](dict)
    for number, literal in chosen.items():
        lane, way, (tail, head) = clashes.places[number]
        strokes.append((lane[tail : head + 1], literal))
        heads[lane[head]].setdefault(way, []).append(literal)
    m.define("line", drawn(m, puzzle.grid, strokes))
    options = {cell: {body: TRUE} for cell in grid.cells}
    for cell, by_way in heads.items():
        own = options[cell] = dict(zip(by_way, map(formula.any_of, by_way.values())))
        own[body] = -formula.any_of(own.values())
    m.define("head", ValueLayer(m, grid, options))
    return True
