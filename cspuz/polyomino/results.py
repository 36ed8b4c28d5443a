"""What `tile` and `divide` return."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cspuz.polyomino.board import Part
from cspuz.polyomino.long_counts import with_commas
from cspuz.polyomino.watch import Stop
from cspuz.vocabulary.shapes import Polyomino

if TYPE_CHECKING:
    from cspuz.drawing import RegionScene

_SHOWN_IN_NOTEBOOK = 48
_STOPS = {"timeout": "out of time", "interrupt": "interrupted", "memory": "at the memory limit"}


@dataclass(frozen=True)
class Tiling:
    """A board cut into parts, which are in the reading order of their first cells."""

    height: int
    width: int
    parts: tuple[Part, ...]

    def rows(self) -> list[list[str | None]]:
        """The name of the part on each cell, or None for a hole."""
        names = {cell: part.name for part in self.parts for cell in part.cells}
        return [[names.get((y, x)) for x in range(self.width)] for y in range(self.height)]

    def scene(self, caption: str | None = None) -> RegionScene:
        """What `cspuz.drawing` draws."""
        from cspuz.drawing import RegionScene

        return RegionScene(self.parts, caption)

    def to_json(self) -> dict[str, Any]:
        parts = [{"name": part.name, "cells": [list(cell) for cell in part.cells]} for part in self.parts]
        return {"rows": self.rows(), "parts": parts}

    def __str__(self) -> str:
        rows = [[name or "." for name in row] for row in self.rows()]
        widest = max(len(part.name) for part in self.parts)
        gap = " " if widest > 1 else ""
        return "\n".join(gap.join(name.ljust(widest) for name in row).rstrip() for row in rows)

    def _repr_svg_(self) -> str:
        from cspuz.drawing import to_svg

        return to_svg(self.scene())


@dataclass(frozen=True, kw_only=True)
class _Result:
    found: int
    """How many were listed or counted."""
    total: int | None
    """The count, if one was asked for; a lower bound if the search stopped."""
    distinct: int | None
    """The count up to the board's symmetries; None or a lower bound if the search stopped."""
    flips: bool
    stopped: Stop | None
    """Why the search ended early: "timeout", "interrupt" or "memory"."""
    reason: str | None
    """Why there is none, if that is plain without a search."""
    seconds: float

    @property
    def complete(self) -> bool:
        return self.stopped is None

    def __bool__(self) -> bool:
        return self.found > 0

    def _summary(self, noun: str, rules: str, more: str = "") -> str:
        number = f"{with_commas(self.found)} {noun}{'s' * (self.found != 1)}"
        if self.stopped:
            so_far = f"at least {number}" if self.found else f"no {noun} found so far"
            return f"Incomplete ({_STOPS[self.stopped]}): {so_far}{more} ({rules})"
        if not self.found:
            return f"No {noun}: {self.reason}" if self.reason else f"No {noun} ({rules})"
        if self.total is None:
            return f"Found {number} ({rules})"
        return f"{number}, {with_commas(self.distinct or 0)} up to the board's symmetries{more} ({rules})"

    def _json(self) -> dict[str, Any]:
        counts = {} if self.total is None else {"total": self.total, "distinct": self.distinct}
        return counts | {
            "found": self.found,
            "complete": self.complete,
            "stopped": self.stopped,
            "reason": self.reason,
            "seconds": round(self.seconds, 6),
            "flips": self.flips,
        }


def _sheet(tilings: Sequence[Tiling]) -> str | None:
    from cspuz.drawing import to_svg

    captions = [
        f"{i + 1} of {len(tilings):,}" if len(tilings) > 1 else None for i in range(_SHOWN_IN_NOTEBOOK)
    ]
    return to_svg(list(map(Tiling.scene, tilings, captions))) if tilings else None


@dataclass(frozen=True, kw_only=True, repr=False)
class TileResult(_Result):
    tilings: tuple[Tiling, ...]
    turns: bool

    def summary(self) -> str:
        rules = {
            (True, True): "pieces may be turned and flipped",
            (True, False): "pieces may be turned, not flipped",
            (False, True): "pieces may be flipped left to right, not turned",
            (False, False): "pieces are neither turned nor flipped",
        }
        return self._summary("tiling", rules[self.turns, self.flips])

    def to_json(self) -> dict[str, Any]:
        return {**self._json(), "turns": self.turns, "tilings": [each.to_json() for each in self.tilings]}

    def __repr__(self) -> str:
        return f"<TileResult: {self.summary()}>"

    def _repr_svg_(self) -> str | None:
        return _sheet(self.tilings)


class ShapeCount(NamedTuple):
    """The divisions into one shape. It is kept as a drawing, which is small: there can be very many."""

    drawing: str
    total: int
    distinct: int

    @property
    def shape(self) -> Polyomino:
        return Polyomino.from_drawing(self.drawing)


@dataclass(frozen=True, kw_only=True, repr=False)
class DivideResult(_Result):
    divisions: tuple[Tiling, ...]
    parts: int
    by_shape: tuple[ShapeCount, ...]
    """Filled by a count, the shape with the most divisions first."""

    @property
    def shapes(self) -> int | None:
        """How many shapes divide the board, if a count was asked for."""
        return None if self.total is None else len(self.by_shape)

    def summary(self) -> str:
        rules = "mirror images are congruent" if self.flips else "mirror images are different shapes"
        more = f", with {self.shapes:,} shape{'s' * (self.shapes != 1)}" if self.shapes else ""
        return self._summary("division", rules, more)

    def to_json(self) -> dict[str, Any]:
        result = {**self._json(), "parts": self.parts}
        if self.total is not None:
            result["shapes"] = self.shapes
            result["by_shape"] = [dict(zip(("shape", "total", "distinct"), row)) for row in self.by_shape]
        return {**result, "divisions": [each.to_json() for each in self.divisions]}

    def __repr__(self) -> str:
        return f"<DivideResult: {self.summary()}>"

    def _repr_svg_(self) -> str | None:
        return _sheet(self.divisions)
