"""What a tiling may be made of, as plain sets of fixed shapes with bounds on their use.

Pieces of one shape are interchangeable, so a tiling is just a partition of the board.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cspuz.polyomino.pieces import Piece
from cspuz.vocabulary.shapes import Motion, Polyomino

moved = lru_cache(maxsize=1 << 14)(Polyomino.moved)


class Quota(NamedTuple):
    """From `least` to `most` parts have one of these shapes, which are congruent."""

    shapes: frozenset[Polyomino]
    least: int
    most: int

    def moved(self, motion: Motion) -> Quota:
        return Quota(frozenset(moved(shape, motion) for shape in self.shapes), self.least, self.most)


@dataclass(frozen=True)
class Stock:
    shapes: frozenset[Polyomino]
    quotas: frozenset[Quota]

    @staticmethod
    def of(pieces: Iterable[Piece], area: int, *, turns: bool, flips: bool) -> Stock:
        """The stock for covering `area` cells. Bounds that cannot bite are left out."""
        bounds: dict[tuple[Polyomino, ...], tuple[int, int]] = {}
        for piece in pieces:
            shapes = piece.shape.orientations(turns=turns, flips=flips)
            least, most = bounds.get(shapes, (0, 0))
            bounds[shapes] = least + piece.least, most + (area if piece.most is None else piece.most)
        quotas = []
        for shapes, (least, most) in bounds.items():
            fitting = area // len(shapes[0])
            if least or 0 < most < fitting:
                quotas.append(Quota(frozenset(shapes), least, max(least, min(most, fitting))))
        allowed = frozenset(shape for shapes, (_, most) in bounds.items() if most for shape in shapes)
        return Stock(allowed, frozenset(quotas))

    @property
    def is_possible(self) -> bool:
        return all(quota.shapes or not quota.least for quota in self.quotas)

    def sorted_quotas(self) -> list[Quota]:
        return sorted(self.quotas, key=lambda quota: (sorted(quota.shapes), quota.least, quota.most))

    def moved(self, motion: Motion) -> Stock:
        """The stock of the tilings that `motion` makes of this stock's."""
        shapes = frozenset(moved(shape, motion) for shape in self.shapes)
        return Stock(shapes, frozenset(quota.moved(motion) for quota in self.quotas))

    def only(self, shapes: frozenset[Polyomino]) -> Stock:
        quotas = (Quota(quota.shapes & shapes, quota.least, quota.most) for quota in self.quotas)
        return Stock(self.shapes & shapes, frozenset(q for q in quotas if q.shapes or q.least))

    def __and__(self, other: Stock) -> Stock:
        """The stock of the tilings that both allow."""
        return Stock(self.shapes, self.quotas | other.quotas).only(self.shapes & other.shapes)

    def allows(self, shapes: list[Polyomino]) -> bool:
        return self.shapes.issuperset(shapes) and all(
            least <= sum(shape in group for shape in shapes) <= most for group, least, most in self.quotas
        )

    def symmetric_under(self, motion: Motion) -> Stock:
        """Drops the shapes that no tiling which `motion` keeps can hold: it holds their images too."""
        limits: dict[Polyomino, list[Quota]] = {}
        for quota in self.quotas:
            for shape in quota.shapes:
                limits.setdefault(shape, []).append(quota)
        kept = []
        for shape in self.shapes:
            images = set(_images(shape, motion))
            if images <= self.shapes and all(len(images & q.shapes) <= q.most for q in limits.get(shape, ())):
                kept.append(shape)
        return self.only(frozenset(kept))


def _images(shape: Polyomino, motion: Motion) -> Iterator[Polyomino]:
    for _ in range(4):
        shape = moved(shape, motion)
        yield shape
