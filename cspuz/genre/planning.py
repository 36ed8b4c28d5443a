"""Choosing, from rules and shortcuts, the constraints that make a model."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cspuz.errors import InputError
from cspuz.genre.rule import Constraint, Rule, Shortcut


def plan(rules: Sequence[Rule], shortcuts: Iterable[Shortcut]) -> list[Constraint]:
    """The steps in order: what is known, joint encodings, the other rules, and last what they imply.

    Raises `InputError` if that would leave a rule unstated, or stated on a false assumption.
    """
    holding = {rule.name for rule in rules}
    unstated = set(holding)
    deciding: list[Constraint] = []
    joint: list[Constraint] = []
    implied: list[Constraint] = []
    for shortcut in shortcuts:
        stated = _names(shortcut.replaces) | (_names(shortcut.includes) & holding)
        if stated <= unstated and _names(shortcut.assumes) <= holding:
            unstated -= stated
            (deciding if shortcut.decides else joint if stated else implied).append(shortcut.constrain)
    alone = [rule for rule in rules if rule.name in unstated]
    for rule in alone:
        if not (rule.constrain or rule.prepare):
            raise InputError(f"the model states {rule.name} only together with other rules")
        if missing := _names(rule.assumes) - holding:
            raise InputError(f"the model of {rule.name} rests on {min(missing)}")
    preparing = [rule.prepare for rule in alone if rule.prepare]
    return [*preparing, *deciding, *joint, *[rule.constrain for rule in alone if rule.constrain], *implied]


def _names(rules: Iterable[Rule]) -> set[str]:
    return {rule.name for rule in rules}
