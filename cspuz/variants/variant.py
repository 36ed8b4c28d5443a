"""A rule that can be named, and what it does to a genre."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass, replace
from enum import IntEnum
from functools import cache
from typing import Any

from cspuz.genre import Genre, Rule, View
from cspuz.variants.values import NO_VALUE, Values
from urlcodecs import Format, Grid, decode


class Stage(IntEnum):
    """Rules are applied in this order, so the order in which they are named does not matter."""

    DROP = 0
    REPLACE = 1
    REDEFINE_CLUES = 2
    """What a clue measures."""
    REINTERPRET_CLUES = 3
    """How a clue's value relates to that."""
    ADD = 4
    RESHAPE = 5
    """The board itself, under all the rules so far."""


@dataclass(frozen=True)
class Variant:
    """One reading of a name. A name may have several, such as one for digits and one for loops."""

    name: str
    text: str
    text_ja: str
    _: KW_ONLY
    fits: Callable[[Genre], bool]
    apply: Callable[[Genre, Any], Genre]
    """Takes the genre and the value. Raises `InputError` if the two cannot go together after all."""
    values: Values = NO_VALUE
    stage: Stage = Stage.ADD

    @property
    def usage(self) -> str:
        return self.name + self.values.shown


def having(*views: View[Any, Any]) -> Callable[[Genre], bool]:
    """`fits` for a rule that speaks of these views."""
    return lambda genre: all(map(genre.has, views))


def on_squares(genre: Genre) -> bool:
    """Whether its boards are grids of squares, as its example shows."""
    return not genre.example or _is_on_grid(genre.example, genre.format)


@cache
def _is_on_grid(url: str, form: Format) -> bool:
    return isinstance(decode(url, find=dict.fromkeys(form.aliases, form).get).puzzle.board, Grid)


def added(genre: Genre, *rules: Rule, reading: Collection[str] = ()) -> Genre:
    """The genre with these rules too. One that it has already is not added again.

    `reading` names the clue layers where hiding or removing a clue could break them: the setter tools then
    no longer take that for granted.
    """
    own = {rule.name: rule for rule in genre.all_rules}
    always = {name for name, rule in own.items() if not (rule.with_flag or rule.without_flag)}
    new = [rule for rule in rules if rule.name not in always]
    switched = [own[rule.name] for rule in new if rule.name in own]
    return replace(
        genre,
        rules=[*[rule for rule in genre.rules if rule not in switched], *new],
        clues=[replace(layer, loosen=None) if layer.name in reading else layer for layer in genre.clues],
    )


def adding(rule: Rule, *views: View[Any, Any], reading: Collection[str] = ()) -> Variant:
    """The variant that adds this rule, under its name, to the genres that have these views."""
    return Variant(
        rule.name,
        rule.text,
        rule.text_ja,
        fits=having(*views),
        apply=lambda genre, _: added(genre, rule, reading=reading),
    )
