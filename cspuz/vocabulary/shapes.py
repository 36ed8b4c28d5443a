"""The polyomino type, its enumeration, and the named sets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from textwrap import dedent
from types import MappingProxyType
from typing import Final

from urlcodecs.errors import InputError
from urlcodecs.geometry import Cell

Motion = tuple[int, int, int, int]
"""A turn or flip `(a, b, c, d)`: it takes `(y, x)` to `(a*y + b*x, c*y + d*x)`."""

_TURNS: Final = ((1, 0, 0, 1), (0, 1, -1, 0), (-1, 0, 0, -1), (0, -1, 1, 0))
_FLIPS: Final = ((1, 0, 0, -1), (-1, 0, 0, 1), (0, 1, 1, 0), (0, -1, -1, 0))
_STEPS: Final = {"R": (0, 1), "L": (0, -1), "U": (-1, 0), "D": (1, 0)}

MAX_ENUMERATED: Final = 12
"""The largest size that `polyominoes` lists: there are over half a million fixed 12-ominoes."""


def motions(*, turns: bool = True, flips: bool = True) -> tuple[Motion, ...]:
    """The group of allowed motions, the identity first. Without turns, a flip swaps left and right only."""
    if turns:
        return _TURNS + _FLIPS if flips else _TURNS
    return (_TURNS[0], _FLIPS[0]) if flips else _TURNS[:1]


@dataclass(frozen=True, order=True, init=False)
class Polyomino:
    """A set of cells up to translation. Turned or flipped copies differ; `canonical` tells congruence."""

    cells: tuple[Cell, ...]
    """The cells `(y, x)` in reading order, moved so that the least `y` and the least `x` are 0."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        ordered = sorted(set(cells))
        if not ordered:
            raise InputError("a shape needs at least one cell")
        top, left = ordered[0][0], min([x for _, x in ordered])
        object.__setattr__(self, "cells", tuple([(y - top, x - left) for y, x in ordered]))

    @staticmethod
    def from_drawing(drawing: str) -> Polyomino:
        """Reads `#` as a cell, and `.` or a space as a gap. Rows end at a `/` or a line break: `.##/##.`."""
        rows = [row.rstrip() for row in dedent(drawing).replace("/", "\n").splitlines() if row.strip()]
        # Beside dots or slashes, a space may be mere layout.
        gaps = "." if "." in drawing or "/" in drawing else ". "
        cells = []
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                if mark == "#":
                    cells.append((y, x))
                elif mark not in gaps:
                    raise InputError(f"a shape is drawn with '#' and '.', but row {y + 1} has {mark!r}")
        return Polyomino(cells)

    @staticmethod
    def from_walk(walk: str) -> Polyomino:
        """Reads steps from a first cell: `R`, `L`, `U`, `D` add the cell reached; lower case only moves."""
        y = x = 0
        cells = [(y, x)]
        for at, step in enumerate(walk, 1):
            if step not in "RLUDrlud":
                raise InputError(f"a walk's steps are R, L, U and D, but step {at} is {step!r}")
            dy, dx = _STEPS[step.upper()]
            y, x = y + dy, x + dx
            if step.isupper():
                cells.append((y, x))
        return Polyomino(cells)

    @property
    def height(self) -> int:
        return self.cells[-1][0] + 1

    @cached_property
    def width(self) -> int:
        return max([x for _, x in self.cells]) + 1

    @cached_property
    def halo(self) -> tuple[Cell, ...]:
        """The cells outside the shape that share a side with it, in reading order."""
        beside = {(y + dy, x + dx) for y, x in self.cells for dy, dx in _STEPS.values()}
        return tuple(sorted(beside.difference(self.cells)))

    @cached_property
    def is_connected(self) -> bool:
        """Whether the cells hang together by their sides. A puzzle's bank may hold a shape that does not."""
        unseen = set(self.cells[1:])
        reached = [self.cells[0]]
        for y, x in reached:
            beside = unseen.intersection(((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)))
            unseen -= beside
            reached.extend(beside)
        return not unseen

    def moved(self, motion: Motion) -> Polyomino:
        """The shape after one of the `motions`."""
        a, b, c, d = motion
        return Polyomino([(a * y + b * x, c * y + d * x) for y, x in self.cells])

    def turned(self, quarters: int = 1) -> Polyomino:
        """The shape after that many quarter turns clockwise."""
        return self.moved(_TURNS[quarters % 4])

    def flipped(self) -> Polyomino:
        """The shape with left and right swapped."""
        return self.moved(_FLIPS[0])

    def orientations(self, *, turns: bool = True, flips: bool = True) -> tuple[Polyomino, ...]:
        """The different shapes that turns and flips make of this one, itself included, in sorted order."""
        return _orientations(self, turns, flips)

    def canonical(self, *, turns: bool = True, flips: bool = True) -> Polyomino:
        """The first of the `orientations`: equal for two shapes exactly if they are congruent."""
        return _orientations(self, turns, flips)[0]

    def at(self, top: int, left: int) -> tuple[Cell, ...]:
        """The cells when the top left corner of the shape's box is the cell `(top, left)`."""
        return tuple([(y + top, x + left) for y, x in self.cells])

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __str__(self) -> str:
        """The drawing on one line, as `from_drawing` reads it."""
        rows = [["."] * self.width for _ in range(self.height)]
        for y, x in self.cells:
            rows[y][x] = "#"
        return "/".join(map("".join, rows))

    def __repr__(self) -> str:
        return f"Polyomino.from_drawing({str(self)!r})"


@lru_cache(maxsize=4096)
def _orientations(shape: Polyomino, turns: bool, flips: bool) -> tuple[Polyomino, ...]:
    return tuple(sorted({shape.moved(motion) for motion in motions(turns=turns, flips=flips)}))


@cache
def polyominoes(size: int, *, turns: bool = True, flips: bool = True) -> tuple[Polyomino, ...]:
    """The canonical connected shapes of `size` cells, sorted.

    They are free by default, one-sided with `flips=False`, and fixed with `turns=False` as well.
    """
    if not 1 <= size <= MAX_ENUMERATED:
        raise InputError(f"polyominoes are listed for 1 to {MAX_ENUMERATED} cells, not {size}")
    if size == 1:
        return (Polyomino([(0, 0)]),)
    if turns and flips:
        grown = {Polyomino((*shape.cells, cell)) for shape in polyominoes(size - 1) for cell in shape.halo}
    else:
        grown = {shape.moved(motion) for shape in polyominoes(size) for motion in motions()}
    found = []
    while grown:
        shape = grown.pop()
        congruent = [shape.moved(motion) for motion in motions(turns=turns, flips=flips)]
        grown.difference_update(congruent)
        found.append(min(congruent))
    return tuple(sorted(found))


def _named(**drawings: str) -> Mapping[str, Polyomino]:
    return MappingProxyType({name: Polyomino.from_drawing(drawing) for name, drawing in drawings.items()})


TETROMINOES: Final = _named(I="####", L="#./#./##", O="##/##", S=".##/##.", T="###/.#.")

PENTOMINOES: Final = _named(
    F=".##/##./.#.",
    I="#/#/#/#/#",
    L="#./#./#./##",
    N=".#/.#/##/#.",
    P="##/##/#.",
    T="###/.#./.#.",
    U="#.#/###",
    V="#../#../###",
    W="#../##./.##",
    X=".#./###/.#.",
    Y=".#/##/.#/.#",
    Z="##./.#./.##",
)
