"""Divisions into congruent parts, one shape at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from cspuz.polyomino.board import TilingBoard
from cspuz.polyomino.results import ShapeCount
from cspuz.polyomino.search.bitboard import Bitboard
from cspuz.polyomino.search.covers import Covers
from cspuz.polyomino.search.part_shapes import candidate_shapes
from cspuz.polyomino.stock import Stock
from cspuz.polyomino.watch import Watch
from cspuz.vocabulary.shapes import Polyomino
from urlcodecs.geometry import Cell

# A few steps of plain search settle most shapes, in less time than the exact-cover search takes to start.
_PLAIN_STEPS = 3000
# Shapes that divide the board are remembered, with their counts. This many take about 300 MB.
_MAX_SHAPES = 500_000
_MAX_SHAPE_CELLS = 100_000_000


class Divider:
    """Divides the free cells into `parts` connected parts that are congruent, also to the placed pieces."""

    def __init__(self, board: TilingBoard, parts: int, flips: bool, watch: Watch) -> None:
        self._board, self._parts, self._flips, self._watch = board, parts, flips, watch
        self._bits = Bitboard(board)

    def divisions(self) -> Iterator[list[list[Cell]]]:
        for shape, listed in self._shapes():
            if listed is None:
                yield from self._covers(shape)
            else:
                yield from ([self._bits.cells(mask) for mask in masks] for masks in listed)

    def counts(self) -> Iterator[tuple[ShapeCount, int]]:
        """The counts of each shape that divides the board, and how many symmetry classes they add."""
        has_mirror = any(a * d - b * c < 0 for a, b, c, d in self._board.symmetries)
        for shape, listed in self._shapes():
            if listed is None:
                covers = self._covers(shape)
                if not (total := covers.total()):
                    continue
                distinct = covers.distinct()
            else:
                total, distinct = len(listed), self._classes(listed)
                self._watch.add(total)
            # Without flips, a shape and its mirror image share their classes on a board that has a mirror.
            shared = has_mirror and not self._flips and shape.flipped().canonical(flips=False) < shape
            yield ShapeCount(str(shape), total, distinct), 0 if shared else distinct

    def _shapes(self) -> Iterator[tuple[Polyomino, list[list[int]] | None]]:
        """Each shape that may divide the board, once, with its divisions if plain search could list them."""
        candidates: Iterable[list[Cell]]
        if self._board.placed:
            candidates = [list(self._board.placed[0].cells)]
        else:
            candidates = candidate_shapes(self._bits, self._parts, self._flips, self._watch)
        room = min(_MAX_SHAPES, _MAX_SHAPE_CELLS // (self._board.height * self._board.width))
        seen: set[int] = set()
        for cells in candidates:
            self._watch.tick(0)
            masks = self._bits.orientations(cells, flips=self._flips)
            if not masks or masks[0] in seen:
                continue
            listed = self._list_plainly(masks)
            if listed is None or listed:
                if len(seen) >= room:
                    raise MemoryError
                seen.add(masks[0])
                yield Polyomino(cells).canonical(flips=self._flips), listed

    def _classes(self, listed: list[list[int]]) -> int:
        unseen = {frozenset(masks) for masks in listed}
        classes = 0
        while unseen:
            parts = [self._bits.cells(mask) for mask in unseen.pop()]
            classes += 1
            for image in self._images if unseen else ():
                unseen.discard(frozenset([sum(map(image.__getitem__, part)) for part in parts]))
        return classes

    @cached_property
    def _images(self) -> list[dict[Cell, int]]:
        """For each symmetry of the board, the mask of each cell's image."""
        turns = self._board.symmetries.values()
        return [{cell: self._bits.mask([image]) for cell, image in turn.items()} for turn in turns]

    def _covers(self, shape: Polyomino) -> Covers:
        stock = Stock(frozenset(shape.orientations(flips=self._flips)), frozenset())
        return Covers(self._board, stock, self._watch)

    def _list_plainly(self, masks: list[int]) -> list[list[int]] | None:
        found: list[list[int]] = []
        stack: list[tuple[int, list[int]]] = [(self._bits.free, [])]
        for _ in range(_PLAIN_STEPS):
            if not stack:
                return found
            free, parts = stack.pop()
            if not free:
                found.append(parts)
                continue
            first = (free & -free).bit_length() - 1
            ahead = free >> first
            for mask in masks:
                if mask & ahead == mask:
                    stack.append((free ^ mask << first, [*parts, mask << first]))
        return None
