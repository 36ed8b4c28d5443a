"""Doubts about which puzzle a text means: each is a refusal, or a warning if the caller is lenient."""

from __future__ import annotations

from urlcodecs.errors import InputError


def tolerate(lenient: bool, problem: str, remedy: str, reading: str) -> str:
    """The warning for a `problem`, or `InputError` unless `lenient`.

    `remedy` is what the user can do, and `reading` what a lenient reader does, as in "ignores it".
    """
    if not lenient:
        raise InputError(f"{problem}; {remedy} (--lenient {reading})")
    return f"{problem}; --lenient {reading}"


def tolerate_ellipsis(lenient: bool) -> str:
    problem = "the URL is cut short: it ends in an ellipsis"
    return tolerate(lenient, problem, "copy the link's address, not its label", "reads what is there")


def two_puzzles() -> InputError:
    return InputError("this holds two URLs or files; give each puzzle as an input of its own")
