"""What a genre may declare for the setter's tools: named techniques for hints, and a generator recipe."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from urlcodecs.geometry import Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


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


class Drafting(NamedTuple):
    """A genre's own way to draft, for clues that only fit together. Either step may give up with None."""

    first: Callable[[Puzzle, int, Random], Puzzle | None]
    """From a blank board and the number of clues wanted, a puzzle that should have answers."""
    varied: Callable[[Puzzle, Marks, Cell, Random], Puzzle | None]
    """From a draft, the marks that its answers share and a cell where they differ, a draft like it."""


class Recipe(NamedTuple):
    """How `generate` drafts a puzzle: by `drafting`, or else in a way that suits the clue layer."""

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
    drafting: Drafting | None = None
    layout: Callable[[Puzzle, Random], Puzzle] | None = None
    """Draws random rooms on a blank board, before the clues of `layer` go in."""
