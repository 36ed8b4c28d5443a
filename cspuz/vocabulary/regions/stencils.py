"""Shapes as offsets on a board, and the places that a tiling by them cannot use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import product, repeat
from typing import NamedTuple

from cspuz.vocabulary.clashes import Tuning, survivors
from cspuz.vocabulary.shapes import Polyomino


class Stencil(NamedTuple):
    """A shape no wider than the board, as offsets from the spot of its first cell."""

    cells: tuple[int, ...]
    across: tuple[int, ...]
    """The cells whose right neighbour is in the shape."""
    down: tuple[int, ...]
    halo: tuple[int, ...]


@lru_cache(maxsize=4096)
def stencil(shape: Polyomino, stride: int) -> Stencil:
    first = shape.cells[0][1]
    cells = [y * stride + x - first for y, x in shape.cells]
    return Stencil(
        tuple(cells),
        tuple([offset for offset, (y, x) in zip(cells, shape.cells) if (y, x + 1) in shape.cells]),
        tuple([offset for offset in cells if offset + stride in cells]),
        tuple([y * stride + x - first for y, x in shape.halo]),
    )


class Contacts(NamedTuple):
    """How pieces may not meet, besides by overlapping."""

    unlike: bool = False
    """Pieces of one name share no side."""
    no_crossroads: bool = False
    """Four walls never meet at a point."""


class Kit:
    """Named shapes, each in the ways that it may lie on a board of this stride."""

    def __init__(self, named: Iterable[tuple[Hashable, Polyomino]], stride: int, turns: bool) -> None:
        self._stride = stride
        self.poses = [
            (name, turned, stencil(turned, stride))
            for name, shape in named
            for turned in shape.orientations(turns=turns, flips=turns)
            if turned.width < stride
        ]
        # Pose k, d spots after some spot, is the option `(reach + d) * len(poses) + k` counted from there.
        self._reach = 2 * max([offsets.cells[-1] for _, _, offsets in self.poses], default=0) + stride + 1
        self._tables: dict[Contacts, tuple[int, dict[int, int]]] = {}

    def narrowed(self, anchors: Sequence[int], spots: Sequence[int], contacts: Contacts) -> Sequence[int]:
        """Each pose's anchors, less some at which it is no part of a tiling of the spots."""
        count, length = len(anchors), self._reach + max(spots, default=0) + 1
        if not 0 < count * length <= Tuning.sifted_options:
            return anchors
        if contacts not in self._tables:
            self._tables[contacts] = self._table(contacts)
        covering, clashes = self._tables[contacts]
        digits = bytearray(count * length)
        for k, own in enumerate(anchors):
            digits[count - 1 - k :: count] = f"{own << self._reach:0{length}b}".encode()
        alive = survivors(int(digits, 2), repeat(covering), clashes, [spot * count for spot in spots])
        left = f"{alive >> self._reach * count:0{(length - self._reach) * count}b}"
        return [int(left[count - 1 - k :: count], 2) for k in range(count)]

    def _table(self, contacts: Contacts) -> tuple[int, dict[int, int]]:
        """The options that cover a spot, and those with which each of them clashes."""
        count, reach = len(self.poses), self._reach
        having: defaultdict[Hashable, int] = defaultdict(int)
        barred: list[list[tuple[Hashable, int]]] = []
        for k, (name, _, offsets) in enumerate(self.poses):
            cells = offsets.cells
            traits: list[tuple[Hashable, int]] = list(zip(repeat("cell"), cells))
            barred.append(traits.copy())
            if contacts.unlike:
                traits += zip(repeat(("name", name)), cells)
                barred[k] += zip(repeat(("name", name)), offsets.halo)
            if contacts.no_crossroads:
                for cell, down, across in product(cells, (self._stride, -self._stride), (1, -1)):
                    if cell + down not in cells and cell + across not in cells:
                        traits.append((("corner", down, across), cell))
                        barred[k].append((("corner", -down, -across), cell + down + across))
            for trait, offset in traits:
                having[trait] |= 1 << (reach - offset) * count + k
        clashes = {}
        for k, (_, _, offsets) in enumerate(self.poses):
            rivals = 0
            for trait, offset in barred[k]:
                rivals |= having[trait] << (reach + offset) * count
            for offset in offsets.cells:
                clashes[(reach - offset) * count + k] = rivals >> (reach + offset) * count
        return having["cell"], clashes


@lru_cache(maxsize=32)
def kit_of(named: tuple[tuple[Hashable, Polyomino], ...], stride: int, turns: bool = True) -> Kit:
    return Kit(named, stride, turns)
