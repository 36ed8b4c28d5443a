"""The `v:` mark, by which an author says that the rules are not the standard ones.

Our labels are names of rules joined by `+`, with `.` for each comma, which would end a link in a list.
"""

from __future__ import annotations

import re

from urlcodecs.errors import quoted
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import Puzzle


def label_of(puzzle: Puzzle) -> str | None:
    """Its rules, then whatever else it was marked with. None if it needs no mark."""
    parts = sorted(rule.replace(",", ".") for rule in puzzle.rules if rule)
    if not parts:
        return puzzle.spelling.variant
    return "+".join(parts if puzzle.spelling.variant is None else [*parts, puzzle.spelling.variant])


def rule_in(part: str) -> str:
    """The rule that a part of a label names, if it names one."""
    return part.lower().replace(".", ",")


def admit_variant(label: str | None, lenient: bool) -> tuple[str, ...]:
    """The warnings due for a mark whose meaning is not known, or `InputError`."""
    if label is None:
        return ()
    named = f", {quoted(label)}" if label else ""
    problem = f"the puzzle is marked as a variant (v:){named}, so it has rules that it does not hold"
    return (tolerate(lenient, problem, "name them with --rule", "applies the standard rules in their place"),)


def write_variant(puzzle: Puzzle, end: str) -> str:
    """The mark followed by `end`, or nothing. Characters that would end a URL are replaced."""
    label = label_of(puzzle)
    return "" if label is None else "v:" + re.sub(r"[/&#?%<>,;\s]", "_", label) + end
