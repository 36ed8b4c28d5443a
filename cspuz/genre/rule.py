"""A rule as one value, and the shortcuts that state rules faster."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple

from cspuz.genre.answers import Answer, View
from cspuz.genre.meanings import Count, Symbol
from urlcodecs.puzzle import Puzzle


class Violation(NamedTuple):
    """What is wrong, in a sentence, and the cells that show it (none if it concerns the whole board)."""

    rule: str
    cells: Sequence[Any] = ()


class BrokenRule(Violation):
    """A violation, with the `name`, `text` and `text_ja` of the rule that it breaks."""

    name: str
    text: str
    text_ja: str

    def tidied(self) -> BrokenRule:
        """With its cells as a sorted tuple."""
        tidy = BrokenRule(self.rule, tuple(sorted(self.cells)))
        vars(tidy).update(vars(self))
        return tidy

    def to_json(self) -> dict[str, Any]:
        return {"rule": self.rule, "cells": list(map(list, self.cells)), **vars(self)}


Constraint = Callable[[Any, Puzzle], object]
"""Takes the `Model` and the puzzle."""
Check = Callable[[Puzzle, Answer], Iterable[Violation | Sequence[Any]]]
"""Yields each fault: a `Violation`, or just its cells."""


@dataclass(frozen=True, eq=False)
class Rule:
    """One rule: its name, its words, its constraint and its check. The last two share no logic."""

    name: str
    text: str
    text_ja: str
    _: KW_ONLY
    check: Check
    """It sees every whole answer, whichever other rules that breaks, and reports just this rule's faults."""
    constrain: Constraint | None = None
    """Leave it out where only a `Shortcut` states the rule."""
    prepare: Constraint | None = None
    """Runs before any variable is made: for `model.know`, which makes constants of what the clues decide."""
    assumes: Sequence[Rule] = ()
    """The other rules without which its constraint would be wrong."""
    essential: bool = False
    """Whether it says what an answer is, so that it cannot be dropped."""
    offers: Sequence[View[Any, Any]] = ()
    """The views that a genre has by having this rule, which decide the variant rules that fit it."""
    admit: Callable[[Puzzle], object] | None = None
    """Raises `InputError` for a board on which the rule has no meaning."""
    count: Count | None = None
    symbols: Sequence[Symbol] = ()
    """With `count`, what its clues mean, for the variants that reinterpret them."""
    frameless: bool = False
    """Whether it is right as it stands when opposite edges of the board are joined."""
    with_flag: str | None = None
    without_flag: str | None = None
    defined_at: str | None = None
    """The file and line of a rule that a setter gave with `--rule`."""

    def __post_init__(self) -> None:
        if not (self.name and self.text and self.text_ja):
            raise ValueError(f"the rule {self.name!r} needs a name, an English text and a Japanese text")

    def worded(self, text: str, text_ja: str) -> Rule:
        """The same rule in a genre's own words."""
        return replace(self, text=text, text_ja=text_ja)

    def when(self, flag: str) -> Rule:
        """The same rule, for the puzzles that have this flag."""
        return replace(self, with_flag=flag)

    def unless(self, flag: str) -> Rule:
        """The same rule, for the puzzles that lack this flag."""
        return replace(self, without_flag=flag)

    def holds_under(self, flags: frozenset[str]) -> bool:
        return (self.with_flag is None or self.with_flag in flags) and self.without_flag not in flags

    def broken(self, fault: Violation | Iterable[Any]) -> BrokenRule:
        found = BrokenRule(*fault) if isinstance(fault, Violation) else BrokenRule(self.text, list(fault))
        found.name, found.text, found.text_ja = self.name, self.text, self.text_ja
        return found


@dataclass(frozen=True, eq=False)
class Shortcut:
    """Constraints that make a search faster, and are used only while the rules that they rest on hold.

    One that replaces no rule adds what the rules imply. Rules are matched by name.
    """

    constrain: Constraint
    _: KW_ONLY
    replaces: Sequence[Rule] = ()
    """The rules that it states together, in place of their own `prepare` and `constrain`."""
    assumes: Sequence[Rule] = ()
    """The other rules without which it would lose answers."""
    includes: Sequence[Rule] = ()
    """Rules that it also states if they hold, which it asks with `model.holds`."""
    decides: bool = False
    """Whether it runs before any variable is made, as `Rule.prepare` does. Hints do without it."""


class Departure(NamedTuple):
    """A deliberate difference from puzz.link's checker. `benchmarks.pzprjs` fails on any other."""

    why: str
    we_reject: Sequence[str] = ()
    """The names of our rules that puzz.link lets an answer break."""
    we_accept: Sequence[str] = ()
    """The codes of puzz.link's faults that are none to us, such as "brNoLine".

    "crash" stands for its failing on the puzzle, and "misread" for its writing back another.
    """
    where: Callable[[Puzzle, Answer], object] | None = None
    """The cases that it is about, if not all. The answer is as it was drawn."""
