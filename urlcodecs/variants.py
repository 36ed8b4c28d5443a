"""The `v:` mark, by which an author says that the rules are not the standard ones."""

from __future__ import annotations

import re

from urlcodecs.errors import quoted
from urlcodecs.leniency import tolerate
from urlcodecs.puzzle import Puzzle


def admit_variant(puzzle: Puzzle, lenient: bool) -> tuple[str, ...]:
    """The warnings due for the puzzle's mark, or `InputError`. No other code judges a label."""
    label = puzzle.spelling.variant
    if label is None:
        return ()
    named = f", {quoted(label)}" if label else ""
    problem = f"the puzzle is marked as a variant (v:){named}, so it has rules that it does not hold"
    return (tolerate(lenient, problem, "add them to a model", "applies the standard rules"),)


def write_variant(puzzle: Puzzle, end: str) -> str:
    """The mark followed by `end`, or nothing. Characters that would end a URL are replaced."""
    label = puzzle.spelling.variant
    return "" if label is None else "v:" + re.sub(r"[/&#?%<>,;\s]", "_", label) + end
