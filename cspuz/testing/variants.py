"""Soaking genres under named rules, where a shortcut that rests on a changed rule would show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from cspuz.errors import InputError
from cspuz.genre import Genre
from cspuz.variants.naming import fitting, varied


def sample_rules(genre: Genre) -> list[str]:
    """The rules that fit the genre, with values that suit small boards."""
    named = [
        variant.name if value is None else f"{variant.name}={value}"
        for variant in fitting(genre)
        for value in variant.values.samples
    ]
    return [*dict.fromkeys(named), *[f"drop={name}" for name in genre.droppable()]]


def singles(genre: Genre, names: Iterable[str] = ()) -> Iterator[Genre]:
    """The genre under each of those rules that changes it; only under those with these names, if any."""
    wanted = set(names)
    for rule in sample_rules(genre):
        if not wanted or wanted & {rule, rule.partition("=")[0]}:
            yield from _changed(genre, [rule])


def pairs(genre: Genre, count: int, random: Random, names: Iterable[str] = ()) -> Iterator[Genre]:
    """The genre under up to that many pairs of rules, the first of each with one of these names, if any."""
    firsts, rules = [single.variant_rules[-1] for single in singles(genre, names)], sample_rules(genre)
    for _ in range(count if firsts else 0):
        yield from _changed(genre, [random.choice(firsts), random.choice(rules)])


def _changed(genre: Genre, rules: list[str]) -> list[Genre]:
    try:
        changed = varied(genre, rules)
    except InputError:
        return []
    return [] if changed.all_rules == genre.all_rules else [changed]
