"""What a rule's clues mean, in the form in which a variant can give them another meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Flag, auto
from typing import Any, NamedTuple

from cspuz.genre.answers import Answer, View
from urlcodecs.puzzle import Puzzle


class Trait(Flag):
    """What is special about a count. It decides which variants fit."""

    NONE = 0
    AIMED = auto()
    """It counts along the clue's arrow, and would count as well if that pointed another way."""
    ZERO_EXEMPTS = auto()
    """A written 0 also frees its place from other rules."""
    PLACED = auto()
    """Another rule says where such a number stands, as at the end of a shape."""
    JOINT = auto()
    """It is several counts that must agree. Where they do not, `measure` gives -1."""


class Count(NamedTuple):
    """What a number clue counts. With it, a variant can give the numbers another meaning."""

    layer: str
    number: Callable[[Any], int | None]
    """The number in a clue; None if it gives none."""
    require: Callable[[Any, Puzzle, Any, int, Any], object]
    """Takes the model, the puzzle, a position, a number and a Boolean: if that holds, so does the count."""
    measure: Callable[[Puzzle, Answer, Any], int | None]
    """The count at a position of an answer. None if there is none: then `require` allows any number."""
    most: Callable[[Puzzle, Any], int]
    """A bound on the count at a position."""
    tally: Callable[[Any, Puzzle, Any], Any] | None = None
    """Where `require` is costly: from model, puzzle and position, Booleans of which the count are true."""
    traits: Trait = Trait.NONE


class Symbol(NamedTuple):
    """What a clue such as a white circle says. With it, a variant can ask or deny that at any position."""

    layer: str
    value: Any
    means: Callable[[Any, Puzzle, Any], Sequence[Sequence[int]]]
    """Takes the model, the puzzle and a position: clauses that all hold just if it is obeyed there."""
    fault: Callable[[Puzzle, Answer, Any], str | None]
    """How an answer would break it at a position, in a sentence; None if it would not."""
    on: View[Any, Any] | None = None
    """The positions of which it says something, if not all. Elsewhere it is obeyed, but not met."""

    def broken_at(self, puzzle: Puzzle, answer: Answer, position: Any) -> str | None:
        return self.fault(puzzle, answer, position) if self._speaks_of(answer, position) else None

    def is_met(self, puzzle: Puzzle, answer: Answer, position: Any) -> bool:
        return self._speaks_of(answer, position) and not self.fault(puzzle, answer, position)

    def _speaks_of(self, answer: Answer, position: Any) -> bool:
        return self.on is None or position in answer.view(self.on)
