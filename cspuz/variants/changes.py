"""How a variant's rules differ from the standard ones, for those who show them."""

from __future__ import annotations

from typing import NamedTuple

from cspuz.genre import Genre, Rule
from cspuz.variants.own import names_within


class Changes(NamedTuple):
    added: list[Rule]
    dropped: list[Rule]
    """Those that `drop=` names. Any other that has gone is restated by one that was added."""
    gone: list[Rule]


def changes(genre: Genre, flags: frozenset[str]) -> Changes:
    ours, standard = (
        {(rule.name, rule.text): rule for rule in each.rules_under(flags)}
        for each in (genre, genre.standard or genre)
    )
    named = [*genre.variant_rules, *names_within(genre.variant_rules)]
    dropped = {name for rule in named if rule.startswith("drop=") for name in rule[5:].split(",")}
    gone = [rule for key, rule in standard.items() if key not in ours]
    added = [rule for key, rule in ours.items() if key not in standard]
    return Changes(added, [rule for rule in gone if rule.name in dropped], gone)


def caption_lines(genre: Genre, flags: frozenset[str]) -> list[str]:
    """The names of a variant's rules, and then what they say."""
    if not any(genre.variant_rules):
        return []
    added, dropped, _ = changes(genre, flags)
    names = "Rules: " + " + ".join(filter(None, genre.variant_rules))
    return [names, *(rule.text for rule in added), *(f"Dropped: {rule.text}" for rule in dropped)]
