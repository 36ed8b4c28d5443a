"""The `rules` argument of the calls. Without a rule, nothing of `cspuz.variants` is imported."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cspuz.errors import InputError
from cspuz.genre.definition import Genre
from cspuz.genre.registry import find_genre
from cspuz.genre.rule import Rule
from cspuz.reading.entry import PuzzleText

Rules = Iterable[str | os.PathLike[str] | Rule] | str | os.PathLike[str] | Rule | None
"""Names such as `"shaded-size=2"`, paths of Python files, and `Rule` values."""


def resolved(rules: Rules) -> tuple[str, ...]:
    """The names, and an `OwnRules` for each file and value. This is the only place where a file is run."""
    if not rules:
        return ()
    return tuple(
        map(_resolved, rules if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules])
    )


def _resolved(rule: object) -> str:
    from cspuz.variants.own import OwnRules

    if isinstance(rule, Rule):
        return OwnRules(rule)
    if isinstance(rule, os.PathLike):
        return OwnRules.in_file(os.fspath(rule))
    if not isinstance(rule, str):
        raise InputError(f"a rule is a name, the path of a .py file or a Rule, not {type(rule).__name__}")
    if not rule.lower().endswith(".py"):
        return rule
    if isinstance(rule, PuzzleText):
        raise InputError("a file of rules is run only from the command line or from Python, never on request")
    return OwnRules.in_file(rule)


def as_given(rules: Iterable[str]) -> tuple[str, ...]:
    """For results: each name as it was typed, and each file by its path."""
    return tuple(str(getattr(rule, "given", rule)) for rule in rules)


def own_genre(name: str, rules: Iterable[str]) -> Genre | None:
    """The genre of this name, if one of the files among the rules defines it."""
    for rule in rules:
        genre: Genre | None = _genre_of(rule)
        if genre and name.lower() in (genre.id, *genre.format.aliases):
            return genre
    return None


def _genre_of(rule: str) -> Genre | None:
    from cspuz.variants.own import OwnRules

    return rule.definitions.genre if isinstance(rule, OwnRules) else None


def bearing_on(genre: Genre, rules: Iterable[str]) -> tuple[str, ...]:
    """Less the files that define another genre."""
    return tuple(rule for rule in rules if (own := _genre_of(rule)) is None or own is genre)


def genre_under(name: str, rules: Sequence[str]) -> Genre:
    """The genre of this name under these resolved rules."""
    return _varied(name, tuple(rules)) if rules else find_genre(name)


@lru_cache(maxsize=128)
def _varied(name: str, rules: tuple[str, ...]) -> Genre:
    from cspuz.variants.naming import varied

    genre = own_genre(name, rules) or find_genre(name)
    return varied(genre, bearing_on(genre, rules))
