"""The kinds of clue and answer layers. Drawing, JSON and the setter tools work from these declarations."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cspuz.genre.domains import Domain, one_of
from cspuz.genre.glyph import Look
from cspuz.genre.japanese import LAYER_NAMES, VALUE_NAMES
from cspuz.genre.places import Place
from cspuz.genre.rule import Rule
from cspuz.genre.turns import Turn
from urlcodecs.puzzle import UNKNOWN, Layer, Marks, Puzzle


@dataclass(frozen=True)
class _Layer:
    name: str
    place: Place
    look: Look
    name_ja: str = field(default="", kw_only=True)
    """Needed unless the name is a usual one, such as "number"."""
    values_ja: Mapping[str | bool, str] = field(default_factory=dict, kw_only=True, hash=False)
    """The Japanese for values that are words, other than colours and directions, or for True and False."""
    words: Mapping[Any, str] = field(default_factory=dict, kw_only=True, hash=False)
    """What hints call a value, if not as in "number 3" or "white circle"."""
    turned: Callable[[Turn, Any], Any] = field(default=Turn.value, kw_only=True)
    """What a value becomes when the board is turned or mirrored."""
    penpa_looks: Sequence[Look] = field(default=(), kw_only=True, hash=False)
    """Other ways in which people draw it in Penpa+. Links are written with the first."""

    @cached_property
    def words_ja(self) -> Mapping[str | bool | None, str]:
        """The Japanese for its values, and under None for the layer itself."""
        name = self.name_ja or LAYER_NAMES.get(self.name, self.name)
        words: dict[Any, str] = {None: name, True: name, False: f"{name}なし"}
        return words | VALUE_NAMES | dict(self.values_ja)


@dataclass(frozen=True)
class ClueLayer(_Layer):
    """One kind of clue. Tools edit clues with `Puzzle.with_clue`, within what is declared here."""

    values: Sequence[Any] | Callable[[Puzzle, Any], Sequence[Any]]
    """What the setter tools try at a position (blank aside): a list, or a function of puzzle and position."""
    loosen: Callable[[Any], Any] | None = None
    """Maps a clue to the weakest one that keeps every answer: to None (`removable`) or to `?` (`hideable`).

    Leave it out where any change makes a different puzzle, as with the walls of rooms.
    """
    where: Callable[[Puzzle], Sequence[Any]] | None = None
    """The positions that may hold this clue, if not all of `place`."""
    legal: Domain | Callable[[Puzzle], Domain] | None = None
    """Every value that the genre can have here, if more than `values`. A puzzle with another is refused."""
    alone: bool = False
    """Whether this clue leaves no room for one of another layer at its position."""
    typed_as: Mapping[str, Any] = field(default_factory=dict, kw_only=True, hash=False)
    """Further entries by which people write its values in a text grid."""
    firm_under: str = field(default="", kw_only=True)
    """The flags under which `loosen` would lose answers, and so is not used."""
    relaid: Callable[[Turn, Puzzle], Layer] | None = field(default=None, kw_only=True)
    """Where clues keep to one end of a row or column: this layer of the puzzle after a turn."""

    @cached_property
    def _fixed_values(self) -> Domain | None:
        """`values` as a domain, unless they depend on the puzzle."""
        return None if callable(self.values) else one_of(*self.values)

    def positions(self, puzzle: Puzzle) -> Sequence[Any]:
        return self.where(puzzle) if self.where else self.place.positions(puzzle)

    def choices(self, puzzle: Puzzle, position: Any) -> Sequence[Any]:
        return self.values(puzzle, position) if callable(self.values) else self.values


@dataclass(frozen=True)
class AnswerLayer(_Layer):
    """One part of the answer. A whole answer has a value at every position of `place`."""

    values: Sequence[Any] | Callable[[Puzzle], Sequence[Any]] = (False, True)
    """What the player may write: a list, or a function of the puzzle."""
    blank: Any = False
    """The value of a position that the player left empty. It is not drawn."""
    given: Callable[[Puzzle], Layer] | None = None
    """The positions that the puzzle itself fills: givens, clue cells, and holes (with `blank`)."""
    tidy: Callable[[Puzzle, Marks], Layer] | None = None
    """Where players may draw one answer in several ways: this layer as their finished marks mean it.

    It gets the marks as they were drawn, before givens and blanks are added.
    """
    tidy_reads: Mapping[str, Rule] = field(default_factory=dict, kw_only=True, hash=False)
    """The clue layers from which `tidy` infers marks, each with the rule that allows it.

    Where a variant drops or reinterprets that rule, `tidy` gets the puzzle without the layer.
    """
    ends: Callable[[Any], Sequence[Any]] | None = field(default=None, kw_only=True)
    """In a layer of lines, the two points that a position joins: hints then speak of dead ends."""

    def choices(self, puzzle: Puzzle) -> Sequence[Any]:
        return self.values(puzzle) if callable(self.values) else self.values

    def fixed(self, puzzle: Puzzle) -> Layer:
        return self.given(puzzle) if self.given else {}


def removable(clue: Any) -> None:
    """`ClueLayer.loosen` for clues whose removal keeps every answer."""


def hideable(clue: Any) -> str:
    """`ClueLayer.loosen` for clues that must stay, but can become `?`."""
    return UNKNOWN
