"""The slips in a file's rules that Python would report at a line of ours, or not at all."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cspuz.errors import InputError, Slip
from cspuz.genre import Answer, Model, Rule, Violation
from cspuz.variants.slips import OWN_FILE, described
from urlcodecs.puzzle import Puzzle

_PARAMETERS = {"constrain": "(m, puzzle)", "prepare": "(m, puzzle)", "check": "(puzzle, answer)"}


def vetted(rule: Rule, file: str) -> Rule:
    """The same rule, which knows where it stands. One that the file only imports is left as it is."""
    parts = {part: function for part in _PARAMETERS if (function := getattr(rule, part)) is not None}
    places = {part: _place(function) for part, function in parts.items()}
    for part, function in parts.items():
        try:
            inspect.signature(function).bind(None, None)
        except TypeError:
            problem = f"{part}= of the rule {rule.name} must be a function of {_PARAMETERS[part]}"
            raise InputError(f"{places[part] or file}: {problem}") from None
    if not (place := next(filter(None, places.values()), None)):
        return rule

    # The tools take an `InputError` to mean that the draft in hand is faulty, and would go on.
    def constrain(model: Model, puzzle: Puzzle) -> object:
        try:
            return parts["constrain"](model, puzzle)
        except InputError as error:
            raise Slip(described(error) or f"{place}: {error}") from error

    def check(puzzle: Puzzle, answer: Answer) -> Iterator[Any]:
        try:
            yield from _faults(rule.check(puzzle, answer), places["check"] or place)
        except InputError as error:
            raise Slip(described(error) or f"{place}: {error}") from error

    return replace(rule, constrain=rule.constrain and constrain, check=check, defined_at=place)


def _place(function: Any) -> str | None:
    file = getattr(function, "__globals__", {}).get(OWN_FILE)
    return f"{file}, line {function.__code__.co_firstlineno}" if file else None


def _faults(found: object, place: str) -> Iterator[Any]:
    advice = "a check yields, or returns a list with, the cells of each fault, as in [(0, 1), (0, 2)]"
    if isinstance(found, Violation) or not isinstance(found, Iterable):
        raise Slip(f"{place}: {advice}, but this one returned {found!r:.60}")
    for fault in found:
        cells = fault.cells if isinstance(fault, Violation) else fault
        cells = list(cells) if isinstance(cells, Iterable) else None
        if cells is None or not all(isinstance(cell, tuple) for cell in cells):
            raise Slip(f"{place}: {advice}, but this one gave {fault!r:.60}")
        yield fault._replace(cells=cells) if isinstance(fault, Violation) else cells
