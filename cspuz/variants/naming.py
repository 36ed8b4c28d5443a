"""From a genre and the names of rules to the varied genre."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from cspuz.errors import InputError
from cspuz.genre import Genre
from cspuz.variants import named
from cspuz.variants.own import OwnRules, names_within
from cspuz.variants.variant import Stage, Variant, added
from urlcodecs.errors import quoted


@cache
def all_variants() -> tuple[Variant, ...]:
    modules = [import_module(f"{named.__name__}.{module.name}") for module in iter_modules(named.__path__)]
    found = [variant for module in modules for variant in getattr(module, "VARIANTS", ())]
    return tuple(sorted(found, key=lambda variant: variant.name))


def fitting(genre: Genre) -> list[Variant]:
    return [variant for variant in all_variants() if variant.fits(genre)]


def normalised(rule: str) -> str:
    """A rule as typed, in the one spelling that links carry."""
    if isinstance(rule, OwnRules):
        return rule
    name, equals, value = unicodedata.normalize("NFKC", rule).lower().replace("_", "-").partition("=")
    return name.strip() + equals + ",".join(part.strip() for part in value.split(","))


def is_rule(text: str) -> bool:
    """Whether it names one of our rules, in just that spelling, with a value that the rule can have."""
    with suppress(InputError):
        return text == normalised(text) and bool(_readings(text))
    return False


def varied(genre: Genre, rules: Iterable[str]) -> Genre:
    """The genre under these rules. Raises `InputError` for one that is unknown or does not fit."""
    names = tuple(dict.fromkeys([*genre.variant_rules, *map(normalised, rules)]))
    genre = base = genre.standard or genre
    within = map(normalised, names_within(names))
    for rule in sorted(dict.fromkeys([*names, *within]), key=_order):
        if isinstance(rule, OwnRules):
            genre = _with_own(genre, rule)
        else:
            variant, value = _reading(genre, rule, base)
            genre = variant.apply(genre, value)
    try:
        genre.check_plans()
    except InputError as error:
        raise InputError(f"{genre.id} cannot take {' with '.join(filter(None, names))}: {error}") from None
    if not names:
        return genre
    # Techniques rest on the standard rules, and a file that defines the genre changes none of those.
    is_standard = all(isinstance(rule, OwnRules) and rule.definitions.genre for rule in names)
    techniques, remake = genre.techniques if is_standard else None, partial(varied, base, names)
    return replace(genre, variant_rules=names, standard=base, techniques=techniques, remake=remake)


def _with_own(genre: Genre, own: OwnRules) -> Genre:
    rules = own.definitions.rules
    taken = {rule.name: rule for rule in genre.all_rules}
    for rule in rules:
        if taken.setdefault(rule.name, rule) is not rule:
            raise InputError(f"{own.given}: there is another rule named {quoted(rule.name)}: rename this one")
        if not (rule.constrain or rule.prepare):
            raise InputError(f"{own.given}: the rule {quoted(rule.name)} needs constrain= beside its check")
    # Nothing says that they hold in a turned board.
    return replace(added(genre, *rules), symmetric=False) if rules else genre


def _readings(rule: str) -> list[tuple[Variant, Any]]:
    name, equals, text = rule.partition("=")
    variants = [variant for variant in all_variants() if variant.name == name]
    if not variants:
        if len(several := re.split(r"[\s,;+]+", rule)) > 1 and all(map(is_rule, several)):
            raise InputError(f"{quoted(rule)} is {len(several)} rules: name each with a --rule of its own")
        near = get_close_matches(name, sorted({variant.name for variant in all_variants()}))
        advice = f"did you mean {' or '.join(near)}?" if near else "`cspuz rules` lists those that are"
        raise InputError(f"the rule {quoted(name)} is not known: {advice}")
    readings = []
    for variant in variants:
        with suppress(ValueError):
            readings.append((variant, variant.values.read(text if equals else None)))
    if not readings:
        raise InputError(f"cannot read the rule {quoted(rule)}: write {_listed(variants, ' or ')}")
    return readings


def _order(rule: str) -> tuple[Stage, bool, str]:
    if isinstance(rule, OwnRules):
        return Stage.ADD, True, str(rule)
    return min(variant.stage for variant, _ in _readings(rule)), False, rule


def _reading(genre: Genre, rule: str, base: Genre) -> tuple[Variant, Any]:
    for variant, value in _readings(rule):
        if variant.fits(genre):
            return variant, value
    if any(variant.fits(base) for variant, _ in _readings(rule)):
        raise InputError(f"in {genre.id}, the rule {rule} does not go with the others that are named")
    raise InputError(f"the rule {rule} does not fit {genre.id}; these do: {_listed(fitting(base), ', ')}")


def _listed(variants: Sequence[Variant], between: str) -> str:
    return between.join(dict.fromkeys(variant.usage for variant in variants)) or "none"
