"""What a genre may declare for the setter's tools: named techniques for hints, and a generator recipe."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from urlcodecs.puzzle import Marks, Puzzle


class Deduction(NamedTuple):
    """One use of a named technique. With other clues loosened, `clues` and `using` must force `marks`."""

    technique: str
    marks: Marks
    clues: Sequence[tuple[str, Any]]
    """The layer and position of each clue that it needs."""
    using: Marks
    """The earlier marks that it needs."""


Techniques = Callable[[Puzzle, Marks], Iterable[Deduction]]
"""Yields what follows from correct marks, easiest first. Deductions that add no mark are passed over."""


class Recipe(NamedTuple):
    """How `generate` drafts a puzzle. The way of drafting follows from the kind of the clue layer."""

    density: float
    """Clues, or rooms, per cell in the first draft."""
    values: Sequence[Any] = ()
    """The clue values that make a pleasant puzzle; repeat one to favour it. By default, all."""
    marked: float = 0.5
    """Where clues are read off a random answer: how readily a position of that answer gets a mark."""
    spaced: bool = False
    """Whether clues never share a side."""
    layer: str | None = None
    """The clue layer to fill; by default the first."""
    labels: str | None = None
    """If that layer's clues are plain figures: the layer of the numbers that are written on them."""
