"""Colouring arguments: the pieces cannot cover as many dark cells as the board has."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from fractions import Fraction
from math import ceil, floor, gcd
from typing import NamedTuple

from cspuz.polyomino.problem import TilingProblem
from cspuz.polyomino.watch import Watch
from urlcodecs.geometry import Cell
from urlcodecs.puzzle import position_name

_LONGEST_PERIOD = 12


class _Pattern(NamedTuple):
    """Classes of cells that a shift only permutes. Each class in turn is taken as the dark one."""

    name: str
    classes: int
    class_of: Callable[[int, int], Hashable]

    def counts(self, cells: Iterable[Cell]) -> Counter[Hashable]:
        return Counter([self.class_of(y, x) for y, x in cells])

    def dark_counts(self, cells: Iterable[Cell]) -> set[int]:
        """How many dark cells a shape may cover, wherever it is shifted."""
        counts = self.counts(cells)
        return {*counts.values()} | ({0} if len(counts) < self.classes else set())


class _Reach(NamedTuple):
    """All totals lie from `least` to `most`, and differ from `some` by a multiple of `step`."""

    least: int
    most: int
    some: int
    step: int

    def objection(self, dark: int) -> str | None:
        if not self.least <= dark <= self.most:
            bound = "exactly" if self.least == self.most else "at least" if dark < self.least else "at most"
            return f"{bound} {self.least if dark < self.least else self.most}"
        if self.step < 2 or (dark - self.some) % self.step == 0:
            return None
        rest = self.some % self.step
        if self.step == 2:
            return "an odd number" if rest else "an even number"
        return f"{f'{rest} more than ' if rest else ''}a multiple of {self.step}"


def colour_mismatch(problem: TilingProblem, watch: Watch) -> str | None:
    """Why some colouring rules out every tiling, if one does. The areas must fit."""
    free = problem.board.free
    longest = max((max(shape.height, shape.width) for shape in problem.stock.shapes), default=0)
    for pattern in _patterns(min(longest, _LONGEST_PERIOD)):
        reach = _reach(problem, pattern, watch)
        for kind, dark in sorted(pattern.counts(free).items(), key=lambda entry: str(entry[0])):
            if covered := reach.objection(dark):
                start = position_name(min(cell for cell in free if pattern.class_of(*cell) == kind))
                cells = f"{dark} {'free ' if problem.board.placed else ''}dark cell{'s' * (dark != 1)}"
                return (
                    f"colour {pattern.name} dark, {start} included; "
                    f"the board then has {cells}, but the pieces always cover {covered}"
                )
    return None


def _patterns(longest: int) -> Iterator[_Pattern]:
    for period in range(2, longest + 1):
        yield from _patterns_of(period)


def _patterns_of(period: int) -> Iterator[_Pattern]:
    every = "every other" if period == 2 else "every 3rd" if period == 3 else f"every {period}th"
    if period == 2:
        yield _Pattern("half the cells, as on a chessboard,", 2, lambda y, x: (y + x) % 2)
    else:
        yield _Pattern(f"{every} rising diagonal", period, lambda y, x: (y + x) % period)
        yield _Pattern(f"{every} falling diagonal", period, lambda y, x: (y - x) % period)
    yield _Pattern(f"{every} row", period, lambda y, _: y % period)
    yield _Pattern(f"{every} column", period, lambda _, x: x % period)
    yield _Pattern(f"{every} cell of {every} row", period**2, lambda y, x: (y % period, x % period))


def _reach(problem: TilingProblem, pattern: _Pattern, watch: Watch) -> _Reach:
    least = most = step = 0
    rest = len(problem.board.free)
    spare: set[tuple[int, int]] = set()
    for piece in problem.pieces:
        watch.tick(0)
        shapes = piece.shape.orientations(turns=problem.turns, flips=problem.flips)
        counts = set().union(*[pattern.dark_counts(shape.cells) for shape in shapes])
        if piece.least:
            least, most = least + piece.least * min(counts), most + piece.least * max(counts)
            step = gcd(step, *[count - min(counts) for count in counts])
            rest -= piece.least * len(piece.shape)
        if piece.most != piece.least:
            spare |= {(len(piece.shape), count) for count in counts}
    if not rest:
        return _Reach(least, most, least, step)
    # Optional pieces cover the rest of the area, and are taken to be unlimited.
    shares = [Fraction(count, size) for size, count in spare]
    size, count = min(spare)
    base, copies = (count, rest // size) if size == max(spare)[0] else (0, 0)
    step = gcd(step, *[other - base for _, other in spare])
    some = least + base * copies
    return _Reach(least + ceil(rest * min(shares)), most + floor(rest * max(shares)), some, step)
