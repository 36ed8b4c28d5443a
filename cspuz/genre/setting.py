"""What a genre may declare for the setter's tools: named techniques for hints, and a generator recipe."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from cspuz.genre.places import Place
from urlcodecs.geometry import Board, Cell
from urlcodecs.puzzle import Marks, Puzzle

if TYPE_CHECKING:
    from random import Random


class Technique(NamedTuple):
    """A pattern that players know by name, and why it works."""

    name: str
    name_ja: str
    rules: Sequence[str]
    """The names of the rules that it rests on, the chief one first."""
    why: str
    why_ja: str
    effort: float = 1
    """1 for what a beginner sees at once, 2 for a pattern to be learnt, 3 for one that takes some thought."""

    def about(self, board: Board, cell: Cell) -> Technique:
        """With the cell's name in place of `{cell}` in its words."""
        name = Place.CELL.name(board, cell)
        return self._replace(why=self.why.format(cell=name), why_ja=self.why_ja.format(cell=name))

    def gives(
        self, marks: Marks, clues: Sequence[tuple[str, Any]] = (), using: Marks | None = None
    ) -> Deduction:
        return Deduction(self.name, marks, clues, using or {}, self)


class Deduction(NamedTuple):
    """One use of a named technique. With other clues loosened, `clues` and `using` must force `marks`."""

    technique: str
    marks: Marks
    clues: Sequence[tuple[str, Any]]
    """The layer and position of each clue that it needs."""
    using: Marks
    """The earlier marks that it needs."""
    described: Technique | None = None
    """Without it, the hint gives only the technique's name and a rule."""


Techniques = Callable[[Puzzle, Marks], Iterable[Deduction]]
"""Yields what follows from correct marks. Deductions that add no mark are passed over.

The least `effort` comes first; but the first that is not `described` is taken at once.
"""


class Drafting(NamedTuple):
    """A genre's own way to draft, for clues that only fit together. Either step may give up with None."""

    first: Callable[[Puzzle, int, Random], Puzzle | None]
    """From a blank board and the number of clues wanted, a puzzle that should have answers."""
    varied: Callable[[Puzzle, Marks, Cell, Random], Puzzle | None] = lambda *_: None
    """From a draft, the marks that its answers share and a cell where they differ, a draft like it.

    `diagnose` also gives it a setter's draft, which may have `?` or no clue at all, and variant rules.
    """
    whole: bool = False
    """Whether `varied` gets one whole answer, in place of what all share."""


class Recipe(NamedTuple):
    """What `generate` aims for in a genre. Without one, it goes by the genre's example."""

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
    """Draws random rooms or other terrain on a blank board, before the clues of `layer` go in."""
    shares: Mapping[Any, float] = MappingProxyType({})
    """How often published puzzles have each value of `layer`; for arrows, each number. Replaces `values`."""
    others: Mapping[str, float] = MappingProxyType({})
    """The density of each further layer that the generator fills and changes; for "wall", of rooms."""
    full: Sequence[str] = ()
    """The layers that have a clue wherever one can stand."""
    fewest: float = 0
    """The density down to which needless clues of `layer` are removed."""
    planted: bool = False
    """Whether all values are read off one random answer. If not, only those of `hideable` clues are."""
