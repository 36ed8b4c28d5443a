"""From pasted text to the address and parameters of one URL."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import unquote

from urlcodecs.errors import InputError
from urlcodecs.leniency import tolerate_ellipsis, two_puzzles
from urlcodecs.pasted import starts_puzzle, the_link
from urlcodecs.puzzle import MAX_INPUT_BYTES

_PUZZLE_KEYS = frozenset({"W", "H", "G", "V", "L", "L-N", "L-S", "LI-N", "LI-S", "L-E", "L-MATH", "SIE"})
# Credits, and the player's own marks, which are never clues.
_IGNORED_KEYS = frozenset({"D", "F", "B", "K", "N", "U", "O", "LF", "X", "S", "SSF"})
_ELLIPSIS = re.compile(r"(?<![\s.])(?:…|%E2%80%A6|\.\.\.)[\W_]{0,9}$")
_ADDRESS = re.compile(r"(?:https?|file)://[^<>\"]*")


class Query(NamedTuple):
    prefix: str | None
    values: dict[str, str]
    """The non-empty parameters that may define the puzzle, unescaped."""
    title: str | None
    author: str | None
    warnings: list[str]


def excerpt(text: str) -> str:
    """The start of a user's text, quoted so that it fits a one-line message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")


def without_space(text: str) -> str:
    return "".join(text.split())


def parse_query(text: str, lenient: bool) -> Query:
    address, query = _split_address(text)
    values: dict[str, str] = {}
    credits: dict[str, str] = {}
    warnings: dict[str, None] = {}
    # The credits come last and may end in anything. Before them, a cut between two clues would not show.
    if (ellipsis := _ELLIPSIS.search(query)) and not re.search("&[TA]=[^&]*+$", query):
        warnings[tolerate_ellipsis(lenient)] = None
        query = query[: ellipsis.start()]
    # Some sites add their tracking with a second `?`.
    for part in re.split(r"&|\?(?=[a-z_]++=)", query):
        key, equals, value = part.partition("=")
        if key not in _PUZZLE_KEYS:
            key = without_space(unquote(key)).removeprefix("amp;")
        if key in _IGNORED_KEYS or not key:
            continue
        if "%" in value:
            value = unquote(value if key in ("T", "A") else without_space(value))
        value = value.strip()
        if key in ("T", "A"):
            credits[key] = value
        elif key in _PUZZLE_KEYS:
            if "://" in value:
                raise two_puzzles()
            if not equals:
                raise InputError(f"the Kudamono URL is cut short: {key} has no value; copy all of it")
            if key in values:
                raise InputError(f"the Kudamono URL has {key}= twice")
            values[key] = value
        elif key.upper() in _PUZZLE_KEYS:
            raise InputError(f"Kudamono keys are upper case: write {key.upper()}=, not {key}=")
        elif key[0] in "LS" and not (equals and "F" in key):
            if value or not equals:
                raise InputError(f"the Kudamono layer {excerpt(key)} may hold clues and is not supported")
        else:
            warnings[f"ignored the parameter {excerpt(key)}"] = None
    known = _ADDRESS.search(address)
    return Query(
        known[0] + "?" if known else None,
        {key: value for key, value in values.items() if value},
        credits.get("T") or None,
        credits.get("A") or None,
        list(warnings),
    )


def _split_address(text: str) -> tuple[str, str]:
    if len(text) > MAX_INPUT_BYTES or len(text.encode(errors="replace")) > MAX_INPUT_BYTES:
        raise InputError(f"the input is over {MAX_INPUT_BYTES // 1_000_000} MB")
    text = the_link(text)
    address, mark, query = text.partition("?")
    if not mark or "=" in address:
        start = starts_puzzle(text)
        address, query = "", text[start.start() if start else 0 :]
    if "=" not in query:
        query = unquote(query)
    if "?W=" in query:
        raise two_puzzles()
    return without_space(address), query.lstrip().partition("#")[0]
