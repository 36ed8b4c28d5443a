"""Boards and pieces as people type them: in full width, and with spaces for the gaps."""

from __future__ import annotations

import re
from collections.abc import Sequence
from textwrap import dedent
from unicodedata import normalize

from cspuz.errors import InputError

# What a Japanese input method gives for these keys, and marks that cannot be seen.
_KEYS = str.maketrans("、。ー−–♯", ",.---#", "\ufeff\u200b")
_WIDE_GAP_BEFORE_NARROW = re.compile(r"\u3000+#")
_NARROW_GAP_BEFORE_WIDE = re.compile(r" +[＃♯]")


def narrowed(text: str) -> str:
    """Full-width characters as their usual forms."""
    if text.isascii():
        return text
    if "\n" in text.strip() and (
        _WIDE_GAP_BEFORE_NARROW.search(text) or _NARROW_GAP_BEFORE_WIDE.search(text)
    ):
        raise InputError("a drawing has spaces of another width than its '#': draw its gaps with '.'")
    return normalize("NFKC", text).translate(_KEYS)


def dotted_rows(lines: Sequence[str]) -> list[str]:
    """The rows of a drawing without their common indentation, and with `.` for each space."""
    rows = dedent("\n".join(line.rstrip() for line in lines)).strip("\n").split("\n")
    if any("\t" in row for row in rows):
        raise InputError("a drawing has a tab, whose width is unknown: draw its gaps with '.'")
    if not any(" " in row for row in rows):
        return rows
    marked = {x for row in rows for x, mark in enumerate(row) if mark != " "}
    if len(marked) <= max(marked):
        raise InputError(
            "a drawing has a whole column of spaces: put no spaces between cells, draw gaps with '.', "
            "and put separate pieces one below the other"
        )
    if any("." in row for row in rows) and len(set(map(len, rows))) > 1:
        raise InputError(
            "a drawing has both '.' and spaces, and its rows do not line up: use only '.' for gaps"
        )
    return [row.replace(" ", ".") for row in rows]
