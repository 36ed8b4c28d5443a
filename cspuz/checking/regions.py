"""Divisions of the board."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache

from cspuz.genre.rule import Violation
from urlcodecs.geometry import Cell, Edge
from urlcodecs.puzzle import Layer, Marks, Puzzle


def stray_walls(regions: Iterable[Iterable[Cell]], walls: Iterable[Edge]) -> Iterator[Violation]:
    """The walls that have the same region on both sides."""
    region_of = {cell: number for number, region in enumerate(regions) for cell in region}
    for a, b in walls:
        if region_of.get(a, -1) == region_of.get(b, -2):
            yield Violation("A wall stands inside a region.", (a, b))


def without_ring_cuts(puzzle: Puzzle, marks: Marks) -> Layer:
    """`AnswerLayer.tidy` that forgives walls across a ring-shaped region, but none with a loose end."""
    walls = {edge for edge, wall in marks["wall"].items() if wall}
    walls.update(puzzle["wall"], *[puzzle.board.edges_of[hole] for hole in puzzle["hole"]])
    for a, b, c, d in puzzle.board.junctions:
        if len(walls & {(a, b), (a, c), (b, d), (c, d)}) == 1:
            return marks["wall"]
    cuts = {fault.cells for fault in stray_walls(puzzle.board.rooms(walls), walls)}
    return dict.fromkeys(walls - cuts, True)


def is_rectangle(cells: Collection[Cell]) -> bool:
    ys, xs = zip(*cells)
    return bool((max(ys) - min(ys) + 1) * (max(xs) - min(xs) + 1) == len(cells))


def without_partner(cells: Collection[Cell], frame: Collection[Cell]) -> list[Cell]:
    """The cells that a half turn of the box round `frame` takes to none of them."""
    down, across = (min(values) + max(values) for values in zip(*frame))
    return [(y, x) for y, x in cells if (down - y, across - x) not in cells]


def shape_of(cells: Collection[Cell]) -> tuple[Cell, ...]:
    """A value that is equal for two sets of cells just if turns, flips and shifts take one to the other."""
    ys, xs = zip(*cells)
    top, left = min(ys), min(xs)
    moved = frozenset([(y - top, x - left) for y, x in cells])
    return _small_shape(moved) if len(moved) <= 6 else _first_view(moved)


def _first_view(cells: frozenset[Cell]) -> tuple[Cell, ...]:
    ys, xs = zip(*cells)
    bottom, right = max(ys), max(xs)
    rows, columns = (ys, [bottom - y for y in ys]), (xs, [right - x for x in xs])
    return tuple(min([sorted(zip(*axes)) for a in rows for b in columns for axes in ((a, b), (b, a))]))


_small_shape = lru_cache(maxsize=512)(_first_view)


def walls_between(written: Callable[[Puzzle, Marks], Layer]) -> Callable[[Puzzle, Marks], Layer]:
    """`AnswerLayer.tidy` by which a player who writes in the cells need not wall off different values."""

    def tidy(puzzle: Puzzle, marks: Marks) -> Layer:
        at = written(puzzle, marks)
        parted = [(a, b) for a, b in puzzle.board.edges if a in at and b in at and at[a] != at[b]]
        return {**marks["wall"], **dict.fromkeys(parted, True)}

    return tidy
