"""Regions whose shapes come from a list, with one variable for each place that a shape may take."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import gcd
from typing import Any

from cspuz.clauses import FALSE, TRUE
from cspuz.vocabulary.layers import Bools
from cspuz.vocabulary.placements import Placements
from cspuz.vocabulary.regions.division import Division, spots_of
from cspuz.vocabulary.regions.stencils import Contacts, Kit, Stencil, kit_of
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell

Over = defaultdict[int, list[int]]
"""For each spot, the literals of some of the pieces that cover it."""


class Pieces:
    """Places for regions. They keep off the holes, and off the walls that are certain."""

    def __init__(self, division: Division) -> None:
        self.division = division
        self.board = division.mask(division.spot.values())
        self._may_join_across = division.mask([a for a, b, w in division.edges if w != TRUE and b == a + 1])
        self._may_join_down = division.mask([a for a, b, w in division.edges if w != TRUE and b != a + 1])
        self._across: Over = defaultdict(list)
        self._down: Over = defaultdict(list)
        self._added: list[tuple[Stencil, list[tuple[int, int]]]] = []

    def fitting(self, shape: Stencil) -> int:
        """The spots where the first cell of a connected shape may lie."""
        anchors = self.board
        for offset in shape.across:
            anchors &= self._may_join_across >> offset
        for offset in shape.down:
            anchors &= self._may_join_down >> offset
        return anchors

    def add(self, shape: Stencil, anchors: int, over: Over) -> list[tuple[int, int]]:
        """Make a variable for the shape at each anchor, and note it in `over`."""
        placed = list(zip(spots_of(anchors), self.division.formula.news(anchors.bit_count())))
        across, down = self._across, self._down
        for anchor, literal in placed:
            for offset in shape.cells:
                over[anchor + offset].append(literal)
            for offset in shape.across:
                across[anchor + offset].append(literal)
            for offset in shape.down:
                down[anchor + offset].append(literal)
        self._added.append((shape, placed))
        return placed

    def offer(self) -> None:
        """Tell the division that every region is one of the pieces."""
        # The function must not refer to the division, or the two would wait for the cycle collector.
        added, wall, stride = self._added, self.division.wall, self.division.stride

        def placements() -> Placements:
            places = [
                [divmod(anchor + offset, stride) for offset in shape.cells]
                for shape, placed in added
                for anchor, _ in placed
            ]
            chosen = Bools([literal for _, placed in added for _, literal in placed])
            return Placements(wall.solver, wall.board, places, chosen)

        self.division.offer_placements(placements)

    def outline(self, uncovered: Mapping[int, int] | None = None, *, spelled_out: bool = False) -> None:
        """An edge is open just if one piece holds it, or maybe if both its spots are `uncovered`.

        The caller keeps the pieces from overlapping. `spelled_out` builds slower, but searches more steadily.
        """
        formula = self.division.formula
        for a, b, wall in self.division.edges:
            pieces = (self._across if b == a + 1 else self._down)[a]
            if uncovered is None and len(pieces) < 2:
                formula.clauses += ((pieces[0], wall), (-pieces[0], -wall)) if pieces else ((wall,),)
                continue
            options = [*pieces, wall]
            if spelled_out:
                formula.clauses += [(-piece, -wall) for piece in pieces]
            else:
                formula.one_of(options, or_none=True)
            if uncovered is None:
                formula.clauses.append(options)
            else:
                formula.clauses += ((*options, uncovered[a]), (*options, uncovered[b]))


@lru_cache(maxsize=4096)
def outline_sides(shape: tuple[Cell, ...]) -> tuple[int, ...]:
    """For each cell of a shape, how many of its sides lie on the outline."""
    cells = set(shape)
    return tuple([len({(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} - cells) for y, x in shape])


def spots_allowing(pieces: Pieces, clues: Mapping[Cell, Any]) -> Mapping[Any, int]:
    """For each value, the spots that have it as their clue or have no clue."""
    division, spots = pieces.division, defaultdict(list)
    for cell, value in clues.items():
        if cell in division.spot:
            spots[value].append(division.spot[cell])
    masks = {value: division.mask(group) for value, group in spots.items()}
    blank = pieces.board ^ sum(masks.values())
    return defaultdict(lambda: blank, {value: mask | blank for value, mask in masks.items()})


def open_anchors(
    pieces: Pieces,
    kit: Kit,
    clues: Mapping[Cell, Any],
    shown: Callable[[Any, Polyomino], Iterable[Any]],
    contacts: Contacts | None,
) -> Sequence[int]:
    """Where each pose fits, with the clues that its name and shape show. With `contacts`, fewer places."""
    allowing, found = spots_allowing(pieces, clues), []
    for name, shape, offsets in kit.poses:
        anchors = pieces.fitting(offsets)
        for offset, value in zip(offsets.cells, shown(name, shape)):
            anchors &= allowing[value] >> offset
        found.append(anchors)
    return found if contacts is None else kit.narrowed(found, [*pieces.division.spot.values()], contacts)


def area_adds_up(division: Division, shapes: Iterable[Polyomino]) -> bool:
    """A SAT solver cannot count that far, so a remainder is refuted here."""
    unit = gcd(*map(len, shapes))
    if len(division.spot) == len(division.wall.board.cells) and TRUE not in division.wall.literals.values():
        sizes = [len(division.spot)]
    else:
        sizes = [] if unit == 1 else list(map(len, division.rooms(division.sides)))
    adds_up = all(unit and size % unit == 0 for size in sizes)
    if not adds_up:
        division.formula.clauses.append((FALSE,))
    return adds_up


def tile(
    division: Division,
    shapes: Iterable[Polyomino],
    clues: Mapping[Cell, int] | None = None,
    *,
    narrowed: bool = False,
) -> bool:
    """Every region is one of these connected shapes, turned and flipped at will, with no wall inside it.

    A clue counts the sides of its cell that lie on the outline of its region. If `narrowed`, places that
    cannot be used are struck out first. Returns whether enough are left for implied constraints to pay.
    """
    shapes = sorted({shape.canonical() for shape in shapes})
    pieces, over = Pieces(division), Over(list)
    pieces.offer()
    if not area_adds_up(division, shapes):
        return False
    kit, contacts = kit_of(tuple(enumerate(shapes)), division.stride), Contacts() if narrowed else None
    found = open_anchors(pieces, kit, clues or {}, lambda _, shape: outline_sides(shape.cells), contacts)
    for (_, _, offsets), anchors in zip(kit.poses, found):
        if anchors:
            pieces.add(offsets, anchors, over)
    for literals in dict.fromkeys([tuple(over[spot]) for spot in division.spot.values()]):
        division.formula.one_of(list(literals))
    pieces.outline(spelled_out=True)
    if narrowed and sum(map(int.bit_count, found)) <= len(division.spot):
        return False
    # Both are only there to speed the search up.
    division.no_loose_ends()
    division.prefer_walls()
    return True
